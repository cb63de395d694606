import type { Context } from '~/platform/context';
import { consumeRateLimit, type RateLimit, refundRateLimit, resetRateLimit } from '~/platform/rate-limit';
import { MINUTE } from '~/shared/lib/time';
import { readKnownBrowser } from './known-browser';

const limit = (name: string, allowed: number): RateLimit => ({
  name: `sign-in ${name}`,
  allowed,
  windowMs: 15 * MINUTE,
  message: 'Too many attempts. Please try again in 15 minutes.',
});

const PER_ACCOUNT_AND_ADDRESS = limit('pair', 5);
const PER_ADDRESS = limit('address', 30);
const PER_KNOWN_BROWSER = limit('browser', 5);
const PER_ACCOUNT = limit('account', 50);

/**
 * Runs a check of a password, unless too many have failed. An account's limit comes last, so that one address
 * cannot use it up and lock its holder out. A browser that has signed in before has tries that nobody else can use up.
 */
export async function limitSignInAttempts<Result>(
  ctx: Context,
  { email, address, headers }: { email: string; address: string; headers: Headers },
  attempt: () => Promise<Result>,
): Promise<Result> {
  // Tries count against the present password, so that a reset also lifts a lock-out.
  const account = `${email} ${await passwordHashOf(ctx, email)}`;
  const browser = readKnownBrowser(ctx, headers, email);
  const limits: [RateLimit, string][] = browser
    ? [[PER_KNOWN_BROWSER, `${account} ${browser}`]]
    : [
        [PER_ADDRESS, address],
        [PER_ACCOUNT_AND_ADDRESS, `${account} ${address}`],
        [PER_ACCOUNT, account],
      ];
  for (const [rateLimit, subject] of limits) await consumeRateLimit(ctx, rateLimit, subject);
  const result = await attempt();
  await ctx.transact(async () => {
    for (const [rateLimit, subject] of limits) {
      // Knowing one account's password does not excuse an address's guesses at the others.
      await (rateLimit === PER_ADDRESS ? refundRateLimit : resetRateLimit)(ctx, rateLimit, subject);
    }
  });
  return result;
}

export async function passwordHashOf(ctx: Context, email: string): Promise<string> {
  const row = await ctx.db
    .selectFrom('admin_passwords')
    .innerJoin('admins', 'admins.id', 'admin_id')
    .select('hash')
    .where('email', '=', email)
    .executeTakeFirst();
  return row?.hash ?? '';
}
