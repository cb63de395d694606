declare const proven: unique symbol;

/** Proof that the caller may administer the site. Only this feature makes one. */
export interface Admin {
  readonly [proven]: true;
  /** The account, or null for the command line and for a token that belongs to no account. */
  readonly userId: string | null;
  /** How the audit log names them. */
  readonly label: string;
}

/** For this feature's own use, once credentials have been checked. */
export const provenAdmin = (userId: string | null, label: string): Admin => ({ userId, label }) as Admin;

/** Whoever can run commands can already read the database. */
export const commandLineAdmin = (): Admin => provenAdmin(null, 'Command line');
