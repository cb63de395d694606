import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

export interface SecretKey {
  /** A keyed hash. The purpose keeps a signature made for one use from passing for another. */
  sign(purpose: string, text: string): string;
  encrypt(text: string): string;
  /** Null where the text was encrypted under another key. */
  decrypt(sealed: string): string | null;
}

/** Signs and encrypts with the present key, and reads what any known key made. */
export interface Secrets extends SecretKey {
  previous: readonly SecretKey[];
  /** `length` is for a signature that was cut short when it was made. */
  verify(purpose: string, text: string, signature: string, length?: number): boolean;
}

export function secretsFrom(secretKey: string, ...previousKeys: string[]): Secrets {
  const present = keyFrom(secretKey);
  const previous = previousKeys.filter((key) => key !== secretKey).map(keyFrom);
  const all = [present, ...previous];
  return {
    ...present,
    previous,
    verify: (purpose, text, signature, length) =>
      all.some((key) => sameSecret(signature, key.sign(purpose, text).slice(0, length))),
    decrypt: (sealed) => all.reduce<string | null>((text, key) => text ?? key.decrypt(sealed), null),
  };
}

function keyFrom(secretKey: string): SecretKey {
  const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', secretKey, 'rollcall', use, 32));
  const signingKey = derive('signing');
  const encryptionKey = derive('encryption');

  return {
    sign: (purpose, text) => createHmac('sha256', signingKey).update(`${purpose}\0${text}`).digest('base64url'),
    encrypt(text) {
      const iv = randomBytes(12);
      const cipher = createCipheriv('aes-256-gcm', encryptionKey, iv);
      const body = Buffer.concat([cipher.update(text), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url');
    },
    decrypt(sealed) {
      const bytes = Buffer.from(sealed, 'base64url');
      try {
        const decipher = createDecipheriv('aes-256-gcm', encryptionKey, bytes.subarray(0, 12), { authTagLength: 16 });
        decipher.setAuthTag(bytes.subarray(12, 28));
        return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
      } catch {
        return null;
      }
    },
  };
}

/** An unguessable token for a link or an API client. Store only its `hashToken`. */
export const newToken = (): string => randomBytes(32).toString('base64url');

export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
