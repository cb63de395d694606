import { createAdmin } from '~/features/auth/accounts';
import { authenticate } from '~/features/auth/authenticate';
import { signIn } from '~/features/auth/sign-in';
import { admin } from './context';

export const OWNER = { email: 'owner@example.com', password: 'a long enough password' };

/** What a browser that was given these `Set-Cookie` values would send. */
export function callerWith(cookies = [], address = '203.0.113.1') {
  const kept = cookies.map((cookie) => cookie.split(';')[0]).filter((pair) => !pair.endsWith('='));
  return { headers: new Headers({ cookie: kept.join('; ') }), address };
}

/** A new administrator, signed in. */
export async function signedInAdmin(ctx, credentials = OWNER) {
  await createAdmin(ctx, admin, credentials);
  const caller = callerWith((await signIn(ctx, callerWith(), credentials)).cookies);
  return { caller, admin: await authenticate(ctx, caller.headers) };
}
