import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { type GuessPage, listGuesses } from '~/features/review/categories/list-guesses';
import { settleGuesses } from '~/features/review/categories/settle-guesses';
import { type GuessFilter, guessFilterSchema, settlementsSchema } from '~/shared/domain/catalog/category-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { CategoriesHeader } from '~/web/components/admin/categories/categories-header';
import { GuessFilters } from '~/web/components/admin/categories/guess-filters';
import { GuessRow } from '~/web/components/admin/categories/guess-row';
import { NameList } from '~/web/components/admin/name-list';
import { IfPermitted } from '~/web/components/admin/permitted';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { filtersOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { useSubmitting } from '~/web/ui/pending';
import { useDoublePressPause } from '~/web/ui/use-double-press-pause';
import type { Route } from './+types/categories.settle';

export const meta = privateMeta('Settle categories');

const NAMES = 'category-names';

export async function loader(args: Route.LoaderArgs): Promise<GuessPage & GuessFilter> {
  const { ctx, admin } = adminVisitOf(args);
  const filter = parseInput(guessFilterSchema, filtersOf(args));
  return { ...(await listGuesses(ctx, admin, filter)), ...filter };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ form, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const settlements = form
      .getAll('id')
      .map((id) => ({ id, choice: values[`choice.${id}`], typed: values[`typed.${id}`]?.trim() || undefined }));
    const { settled, skipped } = await settleGuesses(ctx, admin, parseInput(settlementsSchema, settlements));
    const description = `${countOf(skipped, 'other')} had changed meanwhile, and stayed so.`;
    return { notice: { title: `Settled ${countOf(settled, 'agent')}`, ...(skipped > 0 && { description }) } };
  });

export default function Settle({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { groups, total, items, names, view } = loaderData;
  const isSaving = useSubmitting();
  const { isPaused, pause } = useDoublePressPause();
  const sections = groups
    .map((group) => ({ ...group, agents: items.filter(({ guesses }) => guesses[0]?.slug === group.slug) }))
    .filter(({ agents }) => agents.length > 0)
    .sort((a, b) => (a.slug < b.slug ? -1 : 1));

  return (
    <>
      <CategoriesHeader description="The best guess is chosen, unless it is a long shot. Change what is wrong, then save." />
      <GuessFilters {...loaderData} />
      <FormResult result={actionData} className="mb-4" />
      {items.length === 0 ? (
        <div className="panel">
          <EmptyState
            icon={CircleCheck}
            title={total > 0 ? 'This category is settled' : 'Nothing is waiting'}
            actions={
              total > 0 ? (
                <ButtonLink to={`/admin/categories/settle?view=${view}`}>
                  Show the other {formatCount(total)}
                </ButtonLink>
              ) : (
                <ButtonLink to="/admin/categories/categorise">Categorise</ButtonLink>
              )
            }
          >
            Each run learns from what you settle here.
          </EmptyState>
        </div>
      ) : (
        <Form key={items[0]?.id} method="post" replace onSubmit={pause} className="space-y-4">
          {sections.map(({ slug, name, count, agents }) => (
            <section key={slug} className="panel">
              <h2 className="flex items-baseline gap-2 border-b px-4 py-2.5 text-[0.9375rem]">
                <bdi>{name}</bdi>
                <span className="text-[0.8125rem] font-normal text-faint">
                  {agents.length} of {formatCount(count)}
                </span>
              </h2>
              <ul className="divide-y">
                {agents.map((agent) => (
                  <GuessRow key={agent.id} agent={agent} list={NAMES} posted={failureOf(actionData)?.values} />
                ))}
              </ul>
            </section>
          ))}
          <NameList id={NAMES} names={names} />
          <IfPermitted to="content.write">
            <div className="panel sticky bottom-4 ms-auto flex w-fit items-center gap-4 px-4 py-3 text-sm shadow-float">
              <Button type="submit" variant="primary" disabled={isSaving || isPaused}>
                Save {countOf(items.length, 'agent')}
              </Button>
              <span className="text-soft">{formatCount(total - items.length)} more after these</span>
            </div>
          </IfPermitted>
        </Form>
      )}
    </>
  );
}
