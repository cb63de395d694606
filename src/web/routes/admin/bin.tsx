import { Trash2, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { undoDeletion } from '~/features/operations/undelete/undo-deletion';
import { deleteForGood } from '~/features/site/bin/empty-bin';
import { type BinEntry, listBin } from '~/features/site/bin/list-bin';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { BIN_DAYS } from '~/shared/domain/site/bin';
import { binActionSchema, binSearchSchema } from '~/shared/domain/site/bin-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { FilterForm } from '~/web/components/admin/lists/filter-form';
import { privateMeta } from '~/web/lib/page-meta';
import { filtersOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { DateText, RelativeTime } from '~/web/ui/time';
import type { Route } from './+types/bin';

export const meta = privateMeta('Bin');

const NOTES_SHOWN = 3;

interface BinPage {
  items: BinEntry[];
  next_cursor: string | null;
  isSearch: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<BinPage> {
  const { ctx, admin } = adminVisitOf(args);
  const search = parseInput(binSearchSchema, filtersOf(args));
  return { ...(await listBin(ctx, admin, { ...search, limit: PAGE_SIZE })), isSearch: Boolean(search.q) };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction<object>(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const target = parseInput(binActionSchema, values);
    if (intent === 'purge') {
      await deleteForGood(ctx, admin, target.id);
      return { notice: { title: 'Deleted for good' } };
    }
    if (intent !== 'restore') throw unknownIntent(intent);
    const { restored, notes } = await undoDeletion(ctx, admin, target);
    const more =
      notes.length > NOTES_SHOWN ? [`There are ${formatCount(notes.length - NOTES_SHOWN)} more such items.`] : [];
    return {
      notice: {
        title: restored > 0 ? `Restored ${countOf(restored, 'item')}` : 'Nothing was restored',
        description: [...notes.slice(0, NOTES_SHOWN), ...more].join(' ') || undefined,
        tone: restored === 0 ? 'bad' : notes.length > 0 ? 'info' : 'good',
      },
    };
  });

export default function Bin({ loaderData: { items, next_cursor, isSearch } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHeader
        title="Bin"
        description={`What is deleted waits here for ${BIN_DAYS} days, and comes back with all that went with it.`}
      />
      <FilterForm search="Name, title or text" />
      <div className="panel">
        {items.length === 0 ? (
          <EmptyState
            icon={Trash2}
            title={isSearch ? 'Nothing in the bin matches' : 'The bin is empty'}
            actions={isSearch && <ButtonLink to="/admin/bin">Show everything</ButtonLink>}
          >
            Deleted agents, comments, posts, page texts and messages appear here, and so do merged tags.
          </EmptyState>
        ) : (
          <ul aria-label="Deletions" className="divide-y text-sm">
            {items.map((entry) => (
              <Entry key={entry.id} {...entry} />
            ))}
          </ul>
        )}
      </div>
      <CursorPagination next={next_cursor} />
    </>
  );
}

function Entry({ id, summary, actor, created_at, kept_until, count, items }: BinEntry): ReactNode {
  const isSeveral = count > 1;
  return (
    <li className="px-4 py-3">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-64">
          <h2 className="text-sm wrap-anywhere">
            {summary}
            {isSeveral && <span className="font-normal text-soft"> · {countOf(count, 'item')}</span>}
          </h2>
          <p className="text-[0.8125rem] text-faint wrap-anywhere">
            Deleted <RelativeTime at={created_at} /> by {actor}. Kept until <DateText at={kept_until} />.
          </p>
        </div>
        <div className="flex gap-1.5">
          <ActionButton size="small" fields={{ intent: 'restore', id }}>
            <Icon shape={Undo2} /> {isSeveral ? 'Restore all' : 'Restore'}
          </ActionButton>
          <ActionButton
            size="small"
            variant="ghost"
            fields={{ intent: 'purge', id }}
            confirm={{
              title: `Delete ${countOf(count, 'item')} for good?`,
              consequence: `${summary} will leave the bin. This cannot be undone.`,
              label: 'Delete for good',
            }}
          >
            Delete for good
          </ActionButton>
        </div>
      </div>
      <ul className="mt-1.5 border-s-2 ps-3 text-soft empty:hidden">
        {items
          .filter(({ label }) => isSeveral || !summary.includes(`“${label}”`))
          .map((item) => (
            <li key={item.id} className="flex items-center gap-2">
              <bdi className="min-w-0 wrap-anywhere">{item.label}</bdi>
              {isSeveral && (
                <ActionButton
                  size="small"
                  variant="ghost"
                  className="shrink-0 text-accent"
                  aria-label={`Restore ${item.label}`}
                  fields={{ intent: 'restore', id, itemId: item.id }}
                >
                  Restore
                </ActionButton>
              )}
            </li>
          ))}
        {count > items.length && (
          <li className="py-1 text-faint">And {formatCount(count - items.length)} more. Search to find one.</li>
        )}
      </ul>
    </li>
  );
}
