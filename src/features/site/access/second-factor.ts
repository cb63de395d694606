import { type Admin, refuseToken, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { readSetting } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import type { Context } from '~/platform/context';
import { expectedFailure } from '~/platform/failure';
import { AppError } from '~/shared/lib/errors';
import { getAccount, ownAccount } from './accounts';
import { callBetterAuth } from './call-better-auth';
import type { BetterAuth } from './configure-better-auth';
import type { Caller, Cookies } from './sign-in';
import { limitSignInAttempts } from './throttle';

/** Makes a secret, as an `otpauth:` address. Nothing changes until `confirmSecondFactor` has seen a code from it. */
export async function beginSecondFactor(ctx: Context, admin: Admin, caller: Caller, password: string): Promise<string> {
  const { name: issuer } = await readSetting(ctx, siteSetting);
  const reply = await withPassword(ctx, admin, caller, (api) =>
    api.enableTwoFactor({ body: { password, issuer, method: 'totp' }, headers: caller.headers }),
  );
  if (reply.method !== 'totp') throw new Error('better-auth made no secret for an authenticator app');
  return reply.totpURI;
}

/** Turns it on, and logs out every browser that never gave a code. The caller's session is replaced. */
export async function confirmSecondFactor(
  ctx: Context,
  admin: Admin,
  { headers }: Caller,
  code: string,
): Promise<{ cookies: Cookies; recoveryCodes: string[] }> {
  const account = await ownAccount(ctx, admin);
  // Otherwise a session alone could guess at codes without limit, and be given the recovery codes.
  if (account.two_factor_enabled) throw new AppError('conflict', 'Two-factor sign-in is already on.');
  const reply = await callBetterAuth(ctx, (api) => api.verifyTOTP({ body: { code }, headers, returnHeaders: true }));
  await ctx.transact(async () => {
    const sessions = ctx.db.selectFrom('admin_sessions').select('id').where('admin_id', '=', account.id);
    const newest = sessions.orderBy('id', 'desc').limit(1);
    await ctx.db.deleteFrom('admin_sessions').where('admin_id', '=', account.id).where('id', '!=', newest).execute();
    await record(ctx, admin, 'Turned on two-factor sign-in');
  });
  return { cookies: reply.headers.getSetCookie(), recoveryCodes: await unusedRecoveryCodes(ctx, account.id) };
}

async function unusedRecoveryCodes(ctx: Context, userId: string): Promise<string[]> {
  return (await callBetterAuth(ctx, (api) => api.viewBackupCodes({ body: { userId } }))).backupCodes;
}

/** True where it was set up under another secret key, so that no code can be checked. */
export async function isSecondFactorUnreadable(ctx: Context, accountId: string): Promise<boolean> {
  try {
    await unusedRecoveryCodes(ctx, accountId);
    return false;
  } catch (error) {
    if (expectedFailure(error)) throw error;
    return true;
  }
}

/** Null while two-factor sign-in is off. */
export async function countRecoveryCodes(ctx: Context, admin: Admin): Promise<number | null> {
  const { id, two_factor_enabled } = await ownAccount(ctx, admin);
  return two_factor_enabled ? (await unusedRecoveryCodes(ctx, id)).length : null;
}

export async function renewRecoveryCodes(
  ctx: Context,
  admin: Admin,
  caller: Caller,
  password: string,
): Promise<string[]> {
  const { backupCodes } = await withPassword(ctx, admin, caller, (api) =>
    api.generateBackupCodes({ body: { password }, headers: caller.headers }),
  );
  await record(ctx, admin, 'Made new recovery codes');
  return backupCodes;
}

export async function endSecondFactor(ctx: Context, admin: Admin, caller: Caller, password: string): Promise<Cookies> {
  const reply = await withPassword(ctx, admin, caller, (api) =>
    api.disableTwoFactor({ body: { password }, headers: caller.headers, returnHeaders: true }),
  );
  await record(ctx, admin, 'Turned off two-factor sign-in');
  return reply.headers.getSetCookie();
}

/** For someone who has lost both the app and the recovery codes. */
export async function removeSecondFactor(ctx: Context, admin: Admin, email: string): Promise<void> {
  requirePermission(admin, 'team.write');
  refuseToken(admin);
  await ctx.transact(async () => {
    const { id } = await getAccount(ctx, email);
    await ctx.db.deleteFrom('admin_second_factors').where('admin_id', '=', id).execute();
    await ctx.db.updateTable('admins').set({ two_factor_enabled: false }).where('id', '=', id).execute();
    await record(ctx, admin, `Turned off two-factor sign-in for ${email}`);
  });
}

/** For when the key that encrypted them is gone. Returns the addresses of those who had one. */
export async function removeAllSecondFactors(ctx: Context): Promise<string[]> {
  await ctx.db.deleteFrom('admin_second_factors').execute();
  const affected = await ctx.db
    .updateTable('admins')
    .set({ two_factor_enabled: false })
    .where('two_factor_enabled', '=', true)
    .returning('email')
    .execute();
  return affected.map(({ email }) => email).sort();
}

async function withPassword<Result>(
  ctx: Context,
  admin: Admin,
  caller: Caller,
  call: (api: BetterAuth['api']) => Promise<Result>,
): Promise<Result> {
  const { email } = await ownAccount(ctx, admin);
  return limitSignInAttempts(ctx, { email, ...caller }, () => callBetterAuth(ctx, call));
}

const record = (ctx: Context, admin: Admin, summary: string): Promise<void> =>
  recordAudit(ctx, admin, { action: 'admin.two_factor', summary });
