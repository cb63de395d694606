import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { formatCount } from '~/shared/lib/text';
import { MINUTE } from '~/shared/lib/time';
import { AgentGrid } from '~/web/components/agents/agent-card';
import { SponsorSlots } from '~/web/components/agents/sponsor-slots';
import { CategoryGrid } from '~/web/components/directory/category-grid';
import { FilterTabs } from '~/web/components/directory/filter-tabs';
import { filterLink } from '~/web/components/directory/filters';
import { NoResults, Results } from '~/web/components/directory/results';
import { SearchField } from '~/web/components/directory/search-box';
import { useChosenFilters } from '~/web/components/directory/use-chosen-filters';
import { useSearchReport } from '~/web/components/directory/use-search-report';
import { BriefList } from '~/web/components/home/brief-list';
import { Hero } from '~/web/components/home/hero';
import { CollectionGrid } from '~/web/components/landing/collection-grid';
import { ListFailure } from '~/web/components/layout/load-failure';
import { NewsletterForm } from '~/web/components/newsletter/newsletter-form';
import { pageMeta } from '~/web/lib/page-meta';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { type HomePageData, loadHomePage } from '~/web/server/home-page.server';
import { Badge } from '~/web/ui/badge';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/_index';

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export const loader = (args: Route.LoaderArgs): Promise<HomePageData> => loadHomePage(args);

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, {
    title: args.loaderData?.text.headline ?? 'Home',
    description: args.loaderData?.text.introduction,
    noindex: Boolean(args.loaderData?.filters.search),
    feeds: [
      { title: 'New agents', path: '/feed.xml' },
      { title: 'Changes to facts', path: '/changes.xml' },
    ],
    jsonLd: (url) => ({
      '@type': 'WebSite',
      name: args.matches[0].loaderData?.name,
      url,
      potentialAction: {
        '@type': 'SearchAction',
        target: `${url}/agents?search={query}`,
        'query-input': 'required name=query',
      },
    }),
  });

export default function HomePage({ loaderData: home }: Route.ComponentProps): ReactNode {
  const { text, filters, featured, trending, news, latest, newThisWeek, collections, topCategories } = home;
  const [chosen, type] = useChosenFilters(filters);
  useRefresh(MINUTE);
  useSearchReport(filters.search);

  return (
    <>
      <Hero {...text} size={home.size} examples={home.examples}>
        <SearchField filters={chosen} type={type} />
      </Hero>
      <SponsorSlots slots={home.sponsors} className="mt-4 sm:mt-8" />

      <Section title="Featured Agents" more={['View All', filterLink('/agents', filters)]} className="mt-3 sm:mt-9">
        <div className="-mt-1 mb-4 sm:-mt-2">
          <FilterTabs filters={chosen} categories={home.categories} />
        </div>
        <Results>
          {featured.length > 0 ? <AgentGrid agents={featured} /> : <NoResults {...home} heading="h3" />}
        </Results>
      </Section>

      <div className="grid grid-cols-1 gap-x-6 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {trending.length > 0 && (
          <Section title="Trending This Week" more={['All Trending', '/trending']}>
            <BriefList briefs={trending} />
          </Section>
        )}
        {news.length > 0 && (
          <Section title="What Changed" note="Prices and shutdowns">
            <BriefList briefs={news} />
          </Section>
        )}
      </div>
      {collections.length > 0 && (
        <Section title="Collections" more={['All Collections', '/collections']}>
          <CollectionGrid collections={collections} heading="h3" />
        </Section>
      )}
      {latest.length > 0 && (
        <Section
          title="Latest AI Agents"
          note={newThisWeek > 0 && `${formatCount(newThisWeek)} new this week`}
          more={['View All', '/agents']}
        >
          <AgentGrid agents={latest} />
        </Section>
      )}
      <Section title="Browse by Category" more={['All Categories', '/categories']}>
        {topCategories.length > 0 ? (
          <CategoryGrid categories={topCategories} heading="h3" />
        ) : (
          <p className="text-soft">No tags found.</p>
        )}
      </Section>

      <NewsletterForm className="mt-14" />
      <section className="mt-4 flex flex-wrap items-center justify-between gap-x-10 gap-y-5 rounded-xl bg-accent-wash p-5 sm:px-6 sm:py-8">
        <div className="min-w-0">
          <h2 dir="auto" className="text-xl sm:text-2xl">
            {text.closing_title}
          </h2>
          <p dir="auto" className="mt-1.5 text-soft">
            {text.closing_text}
          </p>
        </div>
        <ButtonLink to="/submit-agent" variant="primary">
          Submit Your Agent <Icon shape={ArrowRight} />
        </ButtonLink>
      </section>
    </>
  );
}

interface SectionProps {
  title: string;
  note?: string | false;
  more?: [label: string, to: string];
  className?: string;
  children: ReactNode;
}

function Section({ title, note, more, className = 'mt-10 sm:mt-14', children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={className}>
      <div className="mb-1 flex min-h-8 flex-wrap items-center gap-x-2.5 touch:min-h-11 sm:mb-3">
        <h2 className="text-lg sm:text-xl">{title}</h2>
        {note && <Badge>{note}</Badge>}
        {more && (
          <ButtonLink to={more[1]} variant="ghost" size="small" className="ms-auto -me-2.5 text-accent">
            {more[0]} <Icon shape={ArrowRight} />
          </ButtonLink>
        )}
      </div>
      {children}
    </section>
  );
}

export const ErrorBoundary = ListFailure;
