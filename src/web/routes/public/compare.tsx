import { Check, Columns2, Plus } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { findDetailedAgents } from '~/features/catalog/agents/get-agent';
import { alternativesTo } from '~/features/catalog/search/alternatives';
import { findAgents } from '~/features/catalog/search/find-agents';
import { MAX_COMPARED, MAX_LENGTH } from '~/shared/domain/common/limits';
import { comparePath, slugsIn, versusPath } from '~/shared/domain/common/paths';
import { truncate } from '~/shared/lib/text';
import { type Alternative, toAlternative } from '~/web/components/agent-page/alternatives';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ShareLinks } from '~/web/components/agents/share-links';
import { type Compared, ComparisonTable } from '~/web/components/compare/comparison-table';
import { pageMeta } from '~/web/lib/page-meta';
import { toCompared } from '~/web/server/comparison.server';
import { markCacheable, queryOf, visitOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { useLinkWith } from '~/web/ui/pagination';
import type { Route } from './+types/compare';

const SUGGESTED = 6;
const TITLED_NAME_LENGTH = 32;

interface Comparison {
  agents: Compared[];
  /** Why some of those asked for are not shown. */
  leftOut: string | undefined;
  differencesOnly: boolean;
  search: string;
  suggestions: Alternative[];
}

export async function loader(args: Route.LoaderArgs): Promise<Comparison> {
  const { ctx } = visitOf(args);
  const query = queryOf(args);
  const asked = slugsIn(query);
  const found = await findDetailedAgents(ctx, asked.slice(0, 5 * MAX_COMPARED));
  const agents = found.slice(0, MAX_COMPARED);

  const search = (query.get('add') ?? '').trim().slice(0, MAX_LENGTH.query);
  const [first] = agents;
  const count = SUGGESTED + agents.length;
  const { items: candidates, provisional } =
    first && !search
      ? { items: await alternativesTo(ctx, first, count), provisional: false }
      : await findAgents(ctx, search ? { q: search, limit: count } : { sort: 'popular', limit: count });

  if (!provisional) markCacheable(args);
  return {
    agents: await toCompared(ctx, agents),
    leftOut:
      found.length > MAX_COMPARED
        ? 'Up to four agents can be compared, so only the first four are shown.'
        : found.length < asked.length
          ? 'An agent in this link is not listed, so it is left out.'
          : undefined,
    differencesOnly: query.has('differences'),
    search,
    suggestions: candidates
      .filter(({ id }) => !agents.some((agent) => agent.id === id))
      .slice(0, SUGGESTED)
      .map(toAlternative),
  };
}

const titleOf = (agents: readonly Compared[] = []): string =>
  agents.length > 1 ? agents.map(({ name }) => name).join(' vs ') : 'Compare AI Agents';

function canonicalPath(slugs: string[]): string {
  const [one, other] = slugs;
  if (slugs.length === 2 && one && other) return versusPath(one, other);
  return one ? comparePath([...slugs].sort()) : '/compare';
}

export const meta: Route.MetaFunction = (args) => {
  const { agents = [], search } = args.loaderData ?? {};
  return pageMeta(args, {
    title: titleOf(agents),
    description: 'Plans, prices and facts side by side, each with where it came from.',
    path: canonicalPath(agents.map(({ slug }) => slug)),
    noindex: Boolean(search),
  });
};

export default function ComparePage({
  loaderData: { agents, leftOut, differencesOnly, search, suggestions },
}: Route.ComponentProps): ReactNode {
  const linkWith = useLinkWith();
  const slugs = agents.map(({ slug }) => slug);

  const actions = agents.length > 1 && (
    <>
      <Link
        to={linkWith('differences', differencesOnly ? null : 'only')}
        preventScrollReset
        rel="nofollow"
        role="switch"
        aria-checked={differencesOnly}
        className={differencesOnly ? 'filter filter-on' : 'filter'}
      >
        {differencesOnly && <Icon shape={Check} />} Differences only
      </Link>
      <ShareLinks text={titleOf(agents)} path={comparePath(slugs)} />
    </>
  );
  return (
    <>
      <PageHeader
        title={
          agents.length > 1
            ? agents.map(({ id, name }, place) => (
                <Fragment key={id}>
                  {place > 0 && ' vs '}
                  <bdi>{truncate(name, TITLED_NAME_LENGTH)}</bdi>
                </Fragment>
              ))
            : titleOf(agents)
        }
        description={
          agents.length > 1
            ? 'Tinted rows differ. “Not stated” means that no source says, not that the answer is no.'
            : 'Pick two to four agents to see them side by side.'
        }
        crumbs={[{ label: 'Agents', to: '/agents' }, { label: 'Compare' }]}
        actions={actions}
      />
      {leftOut && <Alert className="mb-4">{leftOut}</Alert>}
      {agents.length > 0 && <ComparisonTable agents={agents} differencesOnly={differencesOnly && agents.length > 1} />}

      {agents.length < MAX_COMPARED && (
        <section id="add" aria-label="Add an agent" className="mt-8">
          <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
            <h2 className="text-lg">Add an agent</h2>
            <Form preventScrollReset className="flex gap-2 max-sm:w-full">
              <input type="hidden" name="agents" value={slugs.join(',')} />
              <TextField
                key={search}
                label="Find an agent to add"
                hideLabel
                type="search"
                name="add"
                placeholder="Find by name or task"
                defaultValue={search}
                className="flex-1 sm:w-64"
              />
              <Button type="submit">Find</Button>
            </Form>
          </div>
          {suggestions.length === 0 && (
            <EmptyState
              icon={Columns2}
              heading="h3"
              title="No agents found"
              actions={<ButtonLink to="/agents">Browse All Agents</ButtonLink>}
            >
              Try other words, or pick from the directory.
            </EmptyState>
          )}
          <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {suggestions.map((agent) => (
              <Link
                key={agent.slug}
                to={comparePath([...slugs, agent.slug])}
                rel="nofollow"
                className="panel relative flex items-center gap-3 p-3 hover:border-line-strong"
              >
                <AgentIcon agent={agent} size="small" />
                <span className="sr-only">Add </span>
                <span dir="auto" className="min-w-0 flex-1 truncate font-medium">
                  {agent.name}
                </span>
                <Icon shape={Plus} className="size-4 text-accent" />
              </Link>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
