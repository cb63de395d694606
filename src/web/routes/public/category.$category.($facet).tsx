import { Rss, SearchX, SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { isRouteErrorResponse, Link, useParams } from 'react-router';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { categoryPath } from '~/shared/domain/common/paths';
import { formatCount } from '~/shared/lib/text';
import { AgentGrid } from '~/web/components/agents/agent-card';
import { SponsorSlots } from '~/web/components/agents/sponsor-slots';
import { Results } from '~/web/components/directory/results';
import { MailForms } from '~/web/components/follows/mail-forms';
import { LandingHeader } from '~/web/components/landing/landing-header';
import { landingMeta } from '~/web/components/landing/landing-meta';
import { RelatedLinks } from '~/web/components/landing/related-links';
import { NotFoundPage } from '~/web/components/layout/error-page';
import { FilteredListFailure } from '~/web/components/layout/load-failure';
import { pageMeta } from '~/web/lib/page-meta';
import { type CategoryPageData, loadCategoryPage } from '~/web/server/category-page.server';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { ButtonLink, buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { Pagination } from '~/web/ui/pagination';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/category.$category.($facet)';

export const loader = (args: Route.LoaderArgs): Promise<CategoryPageData> => loadCategoryPage(args, args.params);

export const meta: Route.MetaFunction = (args) => {
  if (!args.loaderData?.total)
    return pageMeta(args, { title: args.loaderData?.head.title ?? 'Category', noindex: true });
  const { head, cards } = args.loaderData;
  return landingMeta(args, head, cards, (head.page - 1) * PAGE_SIZE);
};

export default function CategoryPage({ loaderData: shown }: Route.ComponentProps): ReactNode {
  const { head, children, tabs, total } = shown;
  const { slug, name, icon, description } = shown.category;
  const actions = total > 0 && (
    <>
      <ButtonLink to={shown.searchLink} rel="nofollow">
        <Icon shape={SlidersHorizontal} /> Search and filter
      </ButtonLink>
      <a href={`${categoryPath(slug)}/feed.xml`} className={buttonClass({ variant: 'ghost' })}>
        <Icon shape={Rss} /> Feed
      </a>
    </>
  );
  return (
    <>
      <LandingHeader head={head} icon={{ name, image_icon: icon }} actions={actions}>
        <p dir="auto">{description || `Explore AI agents for ${name}.`}</p>
      </LandingHeader>
      {children.length > 0 && (
        <nav
          aria-label="Subcategories"
          className="mb-4 flex gap-2 max-sm:-mx-4 max-sm:overflow-x-auto max-sm:px-4 sm:flex-wrap"
        >
          {children.map((child) => (
            <Link key={child.slug} to={categoryPath(child.slug)} className="filter">
              <span aria-hidden="true" className="empty:hidden">
                {child.icon}
              </span>
              <bdi>{child.name}</bdi> <data value={child.count}>{formatCount(child.count)}</data>
            </Link>
          ))}
        </nav>
      )}
      <SponsorSlots slots={shown.sponsors} className="mb-4" />
      {tabs.length > 0 && <Tabs label="Narrow" tabs={tabs} className="mb-4" />}
      {total === 0 ? <NoAgents name={name} slug={slug} /> : <p className="mb-3 text-sm text-faint">{shown.caption}</p>}
      <Results loadingText={`Loading ${name} agents...`}>
        <AgentGrid agents={shown.cards} heading="h2" />
      </Results>
      <Pagination page={head.page} total={total} pageSize={PAGE_SIZE} />
      <RelatedLinks links={shown.related} />
      <MailForms follow={total > 0 && { kind: 'category', subject: slug, name }} />
    </>
  );
}

function NoAgents({ name, slug }: { name: string; slug: string }): ReactNode {
  const isNarrowed = Boolean(useParams().facet);
  return (
    <EmptyState
      icon={SearchX}
      title={isNarrowed ? 'No agents found' : `No agents found in the ${name} category.`}
      actions={
        <ButtonLink to={isNarrowed ? categoryPath(slug) : '/agents'} variant="primary">
          {isNarrowed ? 'View the Whole Category' : 'View All Agents'}
        </ButtonLink>
      }
    >
      {isNarrowed && 'An agent is shown here only once that fact is stated on its page.'}
    </EmptyState>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return isRouteErrorResponse(error) && error.status === 404 ? <NotFoundPage /> : <FilteredListFailure />;
}
