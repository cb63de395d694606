import { setImmediate as letOthersRun } from 'node:timers/promises';
import { takeLock } from '~/db/locks';
import type { BinKind } from '~/db/tables/bin';
import { restoreComments } from '~/features/audience/comments/delete-comments';
import { restoreAgents } from '~/features/catalog/agents/restore-agents';
import { findImport, moveImport } from '~/features/operations/import/import-records';
import { restorePosts } from '~/features/publishing/blog/restore-posts';
import { restoreCollections } from '~/features/publishing/collections/save-collection';
import { restoreMessages } from '~/features/publishing/contact/inbox';
import { restorePages } from '~/features/publishing/pages/pages';
import { restoreMergedTags } from '~/features/review/clean-up/merged-tags';
import type { Admin } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { removeBinItems } from '~/features/site/bin/empty-bin';
import { requirePermissionForDeletion } from '~/features/site/bin/permitted-kinds';
import type { Restorer } from '~/features/site/bin/restorer';
import type { Context } from '~/platform/context';
import { BIN_DAYS } from '~/shared/domain/site/bin';
import { AppError } from '~/shared/lib/errors';

const RESTORERS: Record<BinKind, Restorer> = {
  agents: restoreAgents,
  agent_tags: restoreMergedTags,
  comments: restoreComments,
  posts: restorePosts,
  collections: restoreCollections,
  pages: restorePages,
  messages: restoreMessages,
};

const ITEMS_PER_COMMIT = 100;

export interface UndoneDeletion {
  restored: number;
  /** One for each item that came back changed, or could not come back. */
  notes: string[];
}

/** Restores all that a deletion took, or one item of it. It commits in batches; one that is cut off is finished by repeating it. */
export async function undoDeletion(
  ctx: Context,
  admin: Admin,
  { id, itemId }: { id: string; itemId?: string | undefined },
): Promise<UndoneDeletion> {
  await requirePermissionForDeletion(ctx, admin, id);
  // An undone import's deletion has the import's id.
  if ((await findImport(ctx, id))?.state === 'undoing') {
    throw new AppError('conflict', 'This import is still being undone. Please try again in a moment.');
  }
  const deletion = await ctx.db.selectFrom('deletions').select('summary').where('id', '=', id).executeTakeFirst();
  if (!deletion) throw notInBin();
  const all = ctx.db.selectFrom('bin_items').selectAll().where('deletion_id', '=', id).orderBy('id');
  const wanted = itemId ? all.where('id', '=', itemId) : all;

  const undone: UndoneDeletion = { restored: 0, notes: [] };
  for (let after = ''; ; await letOthersRun()) {
    const { last, restored, notes } = await ctx.transact(async () => {
      await takeLock(ctx.db, 'bin');
      const items = await wanted.where('id', '>', after).limit(ITEMS_PER_COMMIT).forUpdate().execute();
      const [first] = items;
      const notes = first ? await RESTORERS[first.kind](ctx, items) : [];
      const back = items.filter((item) => !notes.some((note) => note.item === item && note.staysInBin));
      await removeBinItems(
        ctx,
        id,
        back.map((item) => item.id),
      );
      if (back.length > 0 && undone.restored === 0) {
        const summary = `Restored from the bin: ${itemId && first?.kind === 'agents' ? `“${first.label}”` : deletion.summary}`;
        await recordAudit(ctx, admin, { action: 'bin.restore', summary, subjectId: id });
        if (!itemId) await moveImport(ctx, id, ['undone'], { state: 'done' });
      }
      return { last: items.at(-1)?.id, restored: back.length, notes };
    });
    if (!last && !after) throw notInBin();
    if (!last) return undone;
    after = last;
    undone.restored += restored;
    undone.notes.push(...notes.map(({ item, text }) => `${item.label}: ${text}`));
  }
}

const notInBin = (): AppError =>
  new AppError(
    'not_found',
    `This is no longer in the bin. It has been restored or deleted for good, or ${BIN_DAYS} days have passed.`,
  );
