import { MessageSquare } from 'lucide';
import { type ReactNode, useState } from 'react';
import { useFetcher } from 'react-router';
import { commentsSetting } from '~/features/audience/comments/comment-settings';
import {
  listAllComments,
  type ModeratedComment,
  moderateComments,
} from '~/features/audience/comments/moderate-comments';
import { queueCounts } from '~/features/review/queue/queue-counts';
import { readSetting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type CommentState, commentActionSchema, commentFilterSchema } from '~/shared/domain/review/review-schemas';
import { countOf } from '~/shared/lib/text';
import { CommentRows } from '~/web/components/admin/comment-rows';
import { FilterForm } from '~/web/components/admin/lists/filter-form';
import type { ActionResult } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { filtersOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Checkbox } from '~/web/ui/fields';
import { useResultToast } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/comments';

export const meta = privateMeta('Comments');

const COMMENTS_PER_PAGE = 50;
const DONE = { show: 'published', hide: 'hidden', delete: 'deleted' } as const;

interface CommentsPage {
  items: ModeratedComment[];
  next_cursor: string | null;
  state: CommentState | undefined;
  isFiltered: boolean;
  held: number;
  holdsLinks: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<CommentsPage> {
  const { ctx, admin } = adminVisitOf(args);
  const query = filtersOf(args);
  const filter = parseInput(commentFilterSchema, query);
  return {
    ...(await listAllComments(ctx, admin, { ...filter, cursor: query.cursor, limit: COMMENTS_PER_PAGE })),
    state: filter.state,
    isFiltered: Object.keys(query).length > 0,
    held: (await queueCounts(ctx)).heldComments,
    holdsLinks: (await readSetting(ctx, commentsSetting)).hold_links,
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'hold-links') {
      const hold_links = values.hold_links === 'true';
      await saveSettingAsAdmin(ctx, admin, commentsSetting, { hold_links });
      return { notice: { title: `New comments with links will ${hold_links ? 'wait for you' : 'appear at once'}` } };
    }
    const input = parseInput(commentActionSchema, { ids: values.ids, action: intent });
    return {
      notice: { title: `${countOf(await moderateComments(ctx, admin, input), 'comment')} ${DONE[input.action]}` },
    };
  });

export default function AdminComments({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, next_cursor, state, isFiltered, held, holdsLinks } = loaderData;
  return (
    <>
      <PageHeader title="Comments" actions={<HoldLinks stored={holdsLinks} />} />
      <Tabs
        label="Comments by state"
        className="mb-4"
        tabs={[
          { label: 'All', to: '/admin/comments', current: !state },
          { label: 'Held', to: '/admin/comments?state=held', current: state === 'held', count: held },
          { label: 'Visible', to: '/admin/comments?state=visible', current: state === 'visible' },
          { label: 'Hidden', to: '/admin/comments?state=hidden', current: state === 'hidden' },
        ]}
      />
      <FilterForm search="Words or a name" keep={['state', 'agent']} />
      <div className="panel">
        <CommentRows comments={items} />
        {items.length === 0 && (
          <EmptyState
            icon={MessageSquare}
            title={isFiltered ? 'No comments here' : 'Nobody has commented yet'}
            actions={isFiltered && <ButtonLink to="/admin/comments">Show all comments</ButtonLink>}
          >
            Visitors comment on an agent’s page.
          </EmptyState>
        )}
      </div>
      <CursorPagination next={next_cursor} />
    </>
  );
}

function HoldLinks({ stored }: { stored: boolean }): ReactNode {
  const fetcher = useFetcher<ActionResult>();
  useResultToast(fetcher.data);
  const [wanted, setWanted] = useState(stored);
  return (
    <Checkbox
      label="Hold new comments that contain links"
      className="needs-js"
      checked={fetcher.data?.ok === false ? stored : wanted}
      onChange={({ target }) => {
        setWanted(target.checked);
        void fetcher.submit({ intent: 'hold-links', hold_links: String(target.checked) }, { method: 'post' });
      }}
    />
  );
}
