import { type Admin, refuseToken, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { type GivenRole, ROLE_NAMES, type Role } from '~/shared/domain/site/permissions';
import { AppError } from '~/shared/lib/errors';
import { getAccount, listAccounts, lockAccounts, storeRole } from './accounts';
import { withdrawLinks } from './links';

/** It holds from their next request, and for their tokens too. */
export async function changeRole(
  ctx: Context,
  admin: Admin,
  { email, role }: { email: string; role: GivenRole },
): Promise<void> {
  requirePermission(admin, 'team.write');
  refuseToken(admin);
  await ctx.transact(async () => {
    await lockAccounts(ctx);
    const account = await getAccount(ctx, email);
    if (account.role === 'owner') {
      throw new AppError('conflict', 'The owner keeps that role until they hand the site over.');
    }
    if (account.id === admin.userId) {
      throw new AppError('conflict', 'You cannot change your own role. Ask another administrator.');
    }
    if (account.role === role) return;
    await storeRole(ctx, account.id, role);
    // Otherwise they could regain the role through an invitation that they made earlier.
    if (role !== 'administrator') await withdrawLinks(ctx, (link) => link('issued_by', '=', account.id));
    await recordRole(ctx, admin, email, role);
  });
}

/** The former owner stays, as an administrator. */
export async function handOverSite(ctx: Context, admin: Admin, email: string): Promise<void> {
  requirePermission(admin, 'team.write');
  refuseToken(admin);
  await ctx.transact(async () => {
    await lockAccounts(ctx);
    const heir = await getAccount(ctx, email);
    const [owner = heir] = await listAccounts(ctx);
    if (owner.id !== admin.userId && admin.via !== 'command') {
      throw new AppError('forbidden', 'Only the owner can hand the site over.');
    }
    if (heir.id === owner.id) throw new AppError('conflict', `${email} is already the owner.`);
    await storeRole(ctx, owner.id, 'administrator');
    await storeRole(ctx, heir.id, 'owner');
    await recordRole(ctx, admin, email, 'owner');
  });
}

const recordRole = (ctx: Context, admin: Admin, email: string, role: Role): Promise<void> =>
  recordAudit(ctx, admin, { action: 'admin.role', summary: `Made ${email} ${ROLE_NAMES[role].withArticle}` });
