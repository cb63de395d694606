import type { Context } from '~/context';
import { recordAudit } from '~/features/audit/record-audit';
import { readSetting } from '~/features/settings/settings';
import { siteSetting } from '~/features/settings/site';
import { getAccount } from './accounts';
import { type Admin, refuseToken } from './admin';
import { callLibrary } from './call-library';
import type { Library } from './library';
import type { Caller, Cookies } from './sign-in';
import { throttled } from './throttle';

export interface Enrolment {
  /** What the QR code holds. */
  uri: string;
  /** The same secret, for typing in. */
  key: string;
}

/** Makes a secret for an authenticator app. Nothing changes until `confirmSecondFactor` has seen a code from it. */
export async function beginSecondFactor(ctx: Context, admin: Admin, caller: Caller, password: string): Promise<void> {
  const { name: issuer } = await readSetting(ctx, siteSetting);
  await withPassword(ctx, admin, caller, (api) =>
    api.enableTwoFactor({ body: { password, issuer, method: 'totp' }, headers: caller.headers }),
  );
}

export async function confirmSecondFactor(ctx: Context, admin: Admin, caller: Caller, code: string): Promise<Cookies> {
  refuseToken(admin);
  const reply = await callLibrary(ctx, (api) =>
    api.verifyTOTP({ body: { code }, headers: caller.headers, returnHeaders: true }),
  );
  await recordAudit(ctx, admin, { action: 'admin.two_factor', summary: 'Turned on two-factor sign-in' });
  return reply.headers.getSetCookie();
}

const withPassword = <Result>(
  ctx: Context,
  admin: Admin,
  { address }: Caller,
  call: (api: Library['api']) => Promise<Result>,
): Promise<Result> => {
  refuseToken(admin);
  return throttled(ctx, { email: admin.label, address }, () => callLibrary(ctx, call));
};

/** For someone who has lost both the app and the recovery codes. */
export async function removeSecondFactor(ctx: Context, admin: Admin, email: string): Promise<void> {
  refuseToken(admin);
  await ctx.transact(async () => {
    const { id } = await getAccount(ctx, email);
    await ctx.db.deleteFrom('admin_second_factors').where('admin_id', '=', id).execute();
    await ctx.db.updateTable('admins').set({ two_factor_enabled: false }).where('id', '=', id).execute();
    const summary = `Turned off two-factor sign-in for ${email}`;
    await recordAudit(ctx, admin, { action: 'admin.two_factor', summary });
  });
}
