import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import type { MergeSuggestion } from '~/features/review/categories/find-merges';
import { mergeTags, suggestTagMerges } from '~/features/review/categories/merge-tags';
import { tagMergesSchema } from '~/shared/domain/catalog/category-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { BIN_DAYS } from '~/shared/domain/site/bin';
import { countOf, formatCount } from '~/shared/lib/text';
import { CategoriesHeader } from '~/web/components/admin/categories/categories-header';
import { NameList } from '~/web/components/admin/name-list';
import { IfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Checkbox, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { useSubmitting } from '~/web/ui/pending';
import { Table } from '~/web/ui/table';
import type { Route } from './+types/categories.merges';

export const meta = privateMeta('Merge tags');

const NAMES = 'tag-names';
const REASONS: Record<MergeSuggestion['by'], string> = {
  spelling: 'The same as',
  words: 'Has the words of',
  meaning: 'Close in meaning to',
};

export function loader(args: Route.LoaderArgs): ReturnType<typeof suggestTagMerges> {
  const { ctx, admin } = adminVisitOf(args);
  return suggestTagMerges(ctx, admin);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ form, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const merges = form.getAll('slug').map((slug) => ({ slug, name: values[`into.${slug}`] }));
    const { tags, agents } = await mergeTags(ctx, admin, parseInput(tagMergesSchema, merges));
    return { notice: { title: `Merged ${countOf(tags, 'tag')}`, description: `${countOf(agents, 'agent')} changed.` } };
  });

export default function Merges({
  loaderData: { suggestions, names, note },
  actionData,
}: Route.ComponentProps): ReactNode {
  const isMerging = useSubmitting();
  return (
    <>
      <CategoriesHeader
        description={`Tags that seem to repeat another. Each merge can be undone from the Bin for ${BIN_DAYS} days.`}
      />
      {note && (
        <Alert title="Only spellings and aliases were compared." className="mb-4 wrap-anywhere">
          {note}
        </Alert>
      )}
      <FormResult result={actionData} className="mb-4" />
      {suggestions.length === 0 ? (
        <div className="panel">
          <EmptyState
            icon={CircleCheck}
            title="No tag repeats another"
            actions={<ButtonLink to="/admin/tags">See all tags</ButtonLink>}
          >
            Any two can still be merged from the list of tags.
          </EmptyState>
        </div>
      ) : (
        <Form method="post" className="space-y-4">
          <div className="panel">
            <Table label="Suggested merges" columns={['Tag', 'Agents', 'Merge into', 'Why']}>
              {suggestions.map(({ slug, name, count, into, like, by, isLikely }) => (
                <tr key={`${slug} ${into}`} className="[&_input]:scroll-mb-24">
                  <td className="wrap-anywhere">
                    <Checkbox name="slug" value={slug} label={name} defaultChecked={isLikely} />
                  </td>
                  <td className="tabular-nums">
                    <Link
                      to={`/admin/agents?${new URLSearchParams({ tag: name })}`}
                      target="_blank"
                      aria-label={`${countOf(count, 'agent')} tagged ${name}`}
                      className="link"
                    >
                      {formatCount(count)}
                    </Link>
                  </td>
                  <td className="sm:w-60 sm:py-1.5">
                    <TextField
                      name={`into.${slug}`}
                      label={`Merge ${name} into`}
                      hideLabel
                      list={NAMES}
                      autoComplete="off"
                      maxLength={MAX_LENGTH.tag}
                      defaultValue={into}
                      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
                    />
                  </td>
                  <td className="text-soft wrap-anywhere">
                    {REASONS[by]} {like !== into && 'its alias'} “{like}”
                  </td>
                </tr>
              ))}
            </Table>
          </div>
          <NameList id={NAMES} names={names} />
          <IfPermitted to="content.write">
            <div className="panel sticky bottom-4 ms-auto w-fit px-4 py-3 shadow-float">
              <Button type="submit" variant="primary" disabled={isMerging}>
                Merge the ticked tags
              </Button>
            </div>
          </IfPermitted>
        </Form>
      )}
    </>
  );
}
