import { SearchX, Sprout } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigation } from 'react-router';
import type { AgentResults, Constraint } from '~/shared/domain/catalog/agent-query';
import { agentPath, comparePath } from '~/shared/domain/common/paths';
import { formatCount } from '~/shared/lib/text';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Spinner, useSlow } from '~/web/ui/pending';
import { type Filters, filterLink, isNarrowed, NO_FILTERS } from './filters';

/** Keeps the old results in place, dimmed, while slow new ones load. */
export function Results({
  loadingText = 'Loading AI Agents...',
  children,
}: {
  loadingText?: string;
  children: ReactNode;
}): ReactNode {
  const { pathname } = useLocation();
  const slow = useSlow(useNavigation().location?.pathname === pathname);
  return (
    <div className="relative">
      <div aria-busy={slow} className="transition-opacity aria-busy:opacity-45">
        {children}
      </div>
      {slow && (
        <p
          role="status"
          className="absolute top-10 left-1/2 flex -translate-x-1/2 items-center gap-2 rounded-full border bg-raised px-4 py-2 text-sm font-medium whitespace-nowrap shadow-float"
        >
          <Spinner /> {loadingText}
        </p>
      )}
    </div>
  );
}

export function SpellingSuggestion({ filters, correction }: { filters: Filters; correction: string }): ReactNode {
  return (
    <>
      Did you mean{' '}
      <Link to={filterLink(useLocation().pathname, { ...filters, search: correction })} className="link font-medium">
        {correction}
      </Link>
      ?
    </>
  );
}

/** Follows the count of results. The agents that were asked about are not among them, so this leads to them. */
export function AlternativesTo({ agents }: { agents: NonNullable<AgentResults['alternatives_to']> }): ReactNode {
  const named = agents.filter(({ name }, place) => agents.findIndex((other) => other.name === name) === place);
  return (
    <>
      {' like '}
      {named.map(({ slug, name }, place) => (
        <span key={slug}>
          {place > 0 && ' and '}
          <Link to={agentPath(slug)} dir="auto" className="link font-medium">
            {name}
          </Link>
        </span>
      ))}
      {named.length > 1 && (
        <>
          {' · '}
          <Link to={comparePath(named.map(({ slug }) => slug))} className="link font-medium">
            Compare them
          </Link>
        </>
      )}
    </>
  );
}

/** Follows the count of results, where sensitive listings were left out of them or have been asked for. */
export function SensitiveSwitch({ filters, hidden }: { filters: Filters; hidden: number | undefined }): ReactNode {
  const { pathname } = useLocation();
  if (!hidden && !filters.sensitive) return null;
  return (
    <>
      {' · '}
      <Link
        to={filterLink(pathname, { ...filters, sensitive: !filters.sensitive })}
        rel="nofollow"
        preventScrollReset
        className="link"
      >
        {hidden ? `Include ${formatCount(hidden)} for adults or about gambling` : 'Hide adult and gambling listings'}
      </Link>
    </>
  );
}

interface NoResultsProps {
  filters: Filters;
  correction: string | null;
  constraints: readonly Constraint[];
  heading?: 'h2' | 'h3';
}

export function NoResults({ filters, correction, constraints, heading }: NoResultsProps): ReactNode {
  const { pathname } = useLocation();
  const submit = <ButtonLink to="/submit-agent">Submit an Agent</ButtonLink>;
  if (!isNarrowed(filters)) {
    return (
      <EmptyState icon={Sprout} title="No agents found" heading={heading} actions={submit}>
        We're currently generating new AI agents. Please check back soon or submit your own!
      </EmptyState>
    );
  }

  const hasFilters = isNarrowed({ ...filters, search: '' });
  const [constraint] = constraints;
  const fewer =
    hasFilters && filters.search
      ? { label: 'Search without filters', search: filters.search }
      : constraint
        ? { label: `Search without “${constraint.label}”`, search: constraint.without }
        : { label: 'View All Agents', search: '' };
  const actions = (
    <>
      <ButtonLink to={filterLink(pathname, { ...NO_FILTERS, search: fewer.search })} variant="primary">
        {fewer.label}
      </ButtonLink>
      {submit}
    </>
  );
  return (
    <EmptyState
      icon={SearchX}
      title={filters.category ? 'No agents found in this category' : 'No agents found'}
      heading={heading}
      actions={actions}
    >
      <p>Try adjusting your filters or search term</p>
      {correction && (
        <p className="mt-2">
          <SpellingSuggestion filters={filters} correction={correction} />
        </p>
      )}
    </EmptyState>
  );
}
