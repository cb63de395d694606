import {
  type Access,
  ALL_PERMISSIONS,
  type Permission,
  type PermissionSubject,
  SUBJECTS,
} from '~/shared/domain/site/permissions';
import { AppError } from '~/shared/lib/errors';

declare const proven: unique symbol;

/** Proof that the caller may administer the site. Only `provenAdmin` makes one. */
export interface Admin {
  readonly [proven]: true;
  /** The account, or null for the command line and for a token that belongs to no account. */
  readonly userId: string | null;
  /** How the audit log names them. */
  readonly label: string;
  readonly via: 'session' | 'token' | 'command';
  readonly permissions: readonly Permission[];
}

/**
 * Call it only once credentials have been checked, or for work that a checked request began.
 * Without permissions it only signs the audit log.
 */
export const provenAdmin = (
  userId: string | null,
  label: string,
  via: Admin['via'] = 'session',
  permissions: readonly Permission[] = [],
): Admin => ({ userId, label, via, permissions }) as Admin;

/** Whoever can run commands can already read the database. */
export const commandLineAdmin = (): Admin => provenAdmin(null, 'Command line', 'command', ALL_PERMISSIONS);

/** Revoking a leaked token must end its reach, so a token can neither grant access nor read what does. */
export function refuseToken(admin: Admin): void {
  if (admin.via === 'token') throw new AppError('forbidden', 'An API token cannot do this. Please log in.');
}

/** The first line of every admin function. */
export function requirePermission(admin: Admin, permission: Permission): void {
  if (admin.permissions.includes(permission)) return;
  const [subject, access] = permission.split('.') as [PermissionSubject, Access];
  const who = admin.via === 'token' ? 'This token' : 'Your role';
  throw new AppError('forbidden', `${who} may not ${access === 'read' ? 'see' : 'change'} ${SUBJECTS[subject]}.`);
}
