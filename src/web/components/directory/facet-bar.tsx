import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { type Constraint, FACT_FILTER_LABELS, type Facets, TRAIT_GROUPS } from '~/shared/domain/catalog/agent-query';
import { formatCount } from '~/shared/lib/text';
import { Icon } from '~/web/ui/icon';
import { type Filters, filterLink, isNarrowed, NO_FILTERS, toggled } from './filters';
import { TraitMenus } from './trait-menus';

interface Option {
  label: string;
  count: number;
  change: Partial<Filters>;
}

interface FacetBarProps {
  filters: Filters;
  facets: Facets;
  constraints: readonly Constraint[];
  /** The name of the chosen category. */
  category: string | undefined;
}

/** The filters in force, each removable, and then those on offer with the number of results that each would leave. */
export function FacetBar({ filters, facets, constraints, category }: FacetBarProps): ReactNode {
  const { pathname } = useLocation();
  const linkWith = (change: Partial<Filters>): string => filterLink(pathname, { ...filters, ...change });

  const active: Omit<Option, 'count'>[] = [
    ...constraints.map(({ label, without }) => ({ label, change: { search: without } })),
    ...(category ? [{ label: category, change: { category: '', tab: 'all' as const } }] : []),
    ...filters.tags.map((slug) => ({
      label: facets.tags.find((tag) => tag.slug === slug)?.name ?? slug,
      change: { tags: toggled(filters.tags, slug) },
    })),
    ...TRAIT_GROUPS.filter((group) => filters[group]).map((group) => ({
      label: facets.traits.find((one) => one.group === group && one.slug === filters[group])?.name ?? filters[group],
      change: { [group]: '' },
    })),
    ...filters.facts.map((fact) => ({
      label: FACT_FILTER_LABELS[fact],
      change: { facts: toggled(filters.facts, fact) },
    })),
    ...filters.plans.map((plan) => ({ label: `${plan} plan`, change: { plans: toggled(filters.plans, plan) } })),
  ];
  const groups: Record<string, Option[]> = {
    Tags: facets.tags
      .filter(({ slug, count }) => count > 0 && slug !== filters.category && !filters.tags.includes(slug))
      .map(({ name, slug, count }) => ({ label: name, count, change: { tags: [...filters.tags, slug] } })),
    'Facts and plans': [
      ...facets.facts
        .filter(({ fact }) => !filters.facts.includes(fact) && !constraints.some(({ kind }) => kind === fact))
        .map(({ fact, count }) => ({
          label: FACT_FILTER_LABELS[fact],
          count,
          change: { facts: [...filters.facts, fact] },
        })),
      ...facets.plans
        .filter(({ plan }) => !filters.plans.includes(plan))
        .map(({ plan, count }) => ({ label: plan, count, change: { plans: [...filters.plans, plan] } })),
    ],
  };

  return (
    <div className="space-y-2">
      {Object.entries(groups).map(
        ([name, options]) =>
          options.length > 0 && (
            <nav
              key={name}
              aria-label={name}
              className="-mx-4 flex gap-1.5 overflow-x-auto px-4 [scrollbar-width:none] sm:mx-0 sm:flex-wrap sm:px-0"
            >
              {options.map(({ label, count, change }) => (
                <Link key={label} to={linkWith(change)} preventScrollReset rel="nofollow" className="filter">
                  <span className="max-w-48 truncate">{label}</span> <data value={count}>{formatCount(count)}</data>
                </Link>
              ))}
            </nav>
          ),
      )}
      <TraitMenus filters={filters} traits={facets.traits} linkWith={linkWith} />
      {active.length > 0 && isNarrowed(filters) && (
        <nav aria-label="Filters in force" className="flex flex-wrap items-center gap-1.5">
          {active.map(({ label, change }) => (
            <Link
              key={label}
              to={linkWith(change)}
              preventScrollReset
              rel="nofollow"
              aria-label={`Remove filter: ${label}`}
              className="filter filter-on"
            >
              <span className="max-w-48 truncate">{label}</span> <Icon shape={X} />
            </Link>
          ))}
          <Link to={filterLink(pathname, NO_FILTERS)} preventScrollReset className="button button-ghost button-small">
            Clear all
          </Link>
        </nav>
      )}
    </div>
  );
}
