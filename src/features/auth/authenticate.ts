import type { Context } from '~/context';
import type { Admin } from './admin';

/** The administrator whom a request's session or API token proves. There are no accounts yet, so nobody is one. */
export async function authenticate(_ctx: Context, _headers: Headers): Promise<Admin | null> {
  return null;
}
