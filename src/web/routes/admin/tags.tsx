import { Tags } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useFetcher } from 'react-router';
import { listAllTags, TAGS_PER_PAGE, type TagUse } from '~/features/catalog/categories/list-all-tags';
import { renameTag } from '~/features/review/clean-up/rename-tag';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { adminCategoryPath } from '~/shared/domain/common/paths';
import { renameTagSchema, tagFilterSchema } from '~/shared/domain/review/review-schemas';
import { BIN_DAYS } from '~/shared/domain/site/bin';
import { countOf, formatCount } from '~/shared/lib/text';
import { type Filter, FilterForm } from '~/web/components/admin/lists/filter-form';
import { NameList } from '~/web/components/admin/name-list';
import { type ActionResult, failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { filtersOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { Dialog } from '~/web/ui/dialog';
import { EmptyState } from '~/web/ui/empty-state';
import { TextField } from '~/web/ui/fields';
import { useResultToast } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination, pageNumber } from '~/web/ui/pagination';
import { Table } from '~/web/ui/table';
import type { Route } from './+types/tags';

export const meta = privateMeta('Tags');

const ORDER: Filter = { name: 'order', label: 'Order', options: { '': 'Most used first', name: 'By name' } };

interface TagsPage {
  items: TagUse[];
  total: number;
  page: number;
  pageSize: number;
  isFiltered: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<TagsPage> {
  const { ctx, admin } = adminVisitOf(args);
  const page = pageNumber(queryOf(args));
  const filter = parseInput(tagFilterSchema, filtersOf(args));
  const tags = await listAllTags(ctx, admin, { ...filter, page });
  return { ...tags, page, pageSize: TAGS_PER_PAGE, isFiltered: Boolean(filter.q) || page > 1 };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const { name, merged, count } = await renameTag(ctx, admin, parseInput(renameTagSchema, values));
    return {
      notice: {
        title: `${merged ? 'Merged into' : 'Renamed to'} “${name}”`,
        description: `${countOf(count, 'agent')} changed.`,
      },
    };
  });

export default function AdminTags({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, total, page, pageSize, isFiltered } = loaderData;
  const [renaming, setRenaming] = useState<TagUse>();
  return (
    <>
      <PageHeader
        title="Tags"
        description={`${countOf(total, 'tag')}. Give a tag the name of another to merge the two.`}
        actions={<ButtonLink to="/admin/categories/merges">Suggest merges</ButtonLink>}
      />
      <FilterForm search="Find a tag" filters={[ORDER]} />
      <div className="panel">
        {items.length === 0 ? (
          <EmptyState
            icon={Tags}
            title={isFiltered ? 'No tag matches' : 'There are no tags yet'}
            actions={isFiltered && <ButtonLink to="/admin/tags">Show all tags</ButtonLink>}
          >
            A tag exists for as long as an agent has it.
          </EmptyState>
        ) : (
          <Table label="Tags" columns={['Tag', 'Agents', '_Actions']}>
            {items.map((tag) => {
              const [name, ...others] = tag.spellings;
              return (
                <tr key={tag.slug}>
                  <td className="w-full wrap-anywhere">
                    <Link
                      to={`/admin/agents?${new URLSearchParams({ tag: name ?? tag.slug })}`}
                      dir="auto"
                      className="font-medium hover:text-accent"
                    >
                      {name}
                    </Link>
                    {others.length > 0 && (
                      <span className="ms-2 text-[0.8125rem] text-faint">also {others.slice(0, 5).join(', ')}</span>
                    )}
                  </td>
                  <td>{formatCount(tag.count)}</td>
                  <td className="space-x-2 whitespace-nowrap sm:py-1.5">
                    <ButtonLink to={adminCategoryPath(tag.slug)} size="small" aria-label={`Describe ${name}`}>
                      Describe
                    </ButtonLink>
                    <Button size="small" aria-label={`Rename or merge ${name}`} onClick={() => setRenaming(tag)}>
                      <span>
                        Rename<span className="max-sm:hidden"> or merge</span>
                      </span>
                    </Button>
                  </td>
                </tr>
              );
            })}
          </Table>
        )}
      </div>
      <Pagination page={page} total={total} pageSize={pageSize} />
      {renaming && (
        <RenameDialog
          tag={renaming}
          others={items.filter(({ slug }) => slug !== renaming.slug)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  );
}

function RenameDialog({ tag, others, onClose }: { tag: TagUse; others: TagUse[]; onClose(): void }): ReactNode {
  const fetcher = useFetcher<ActionResult>();
  useResultToast(fetcher.data, { failures: false });
  useEffect(() => {
    if (fetcher.data?.ok) onClose();
  }, [fetcher.data, onClose]);

  return (
    <Dialog title={`Rename “${tag.spellings[0]}”`} onClose={onClose}>
      <fetcher.Form method="post">
        <input type="hidden" name="slug" value={tag.slug} />
        <TextField
          name="name"
          label="New name"
          list="other-tags"
          required
          autoComplete="off"
          maxLength={MAX_LENGTH.tag}
          defaultValue={tag.spellings[0]}
          error={failureOf(fetcher.data)?.message}
          hint={`Changes ${countOf(tag.count, 'agent')}. If another tag has this name the two are merged, which can be undone from the Bin for ${BIN_DAYS} days.`}
        />
        <NameList id="other-tags" names={others.flatMap(({ spellings }) => spellings[0] ?? [])} />
        <div className="mt-5 flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={fetcher.state !== 'idle'}>
            Save
          </Button>
        </div>
      </fetcher.Form>
    </Dialog>
  );
}
