import type { BinKind } from '~/db/tables/bin';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { PermissionSubject } from '~/shared/domain/site/permissions';

/** What is in the bin is open to those who could see it before. Any other kind is content. */
const SUBJECT_OF_KIND: Partial<Record<BinKind, PermissionSubject>> = { comments: 'comments', messages: 'messages' };

const subjectOf = (kind: BinKind): PermissionSubject => SUBJECT_OF_KIND[kind] ?? 'content';

export async function readableKinds(ctx: Context, admin: Admin): Promise<BinKind[]> {
  const present = await ctx.db.selectFrom('bin_items').select('kind').distinct().execute();
  return present.map(({ kind }) => kind).filter((kind) => admin.permissions.includes(`${subjectOf(kind)}.read`));
}

export async function requirePermissionForDeletion(ctx: Context, admin: Admin, id: string): Promise<void> {
  const item = await ctx.db
    .selectFrom('bin_items')
    .select('kind')
    .where('deletion_id', '=', id)
    .limit(1)
    .executeTakeFirst();
  if (item) requirePermission(admin, `${subjectOf(item.kind)}.write`);
}
