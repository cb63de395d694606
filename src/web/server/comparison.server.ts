import { withAffiliateLinks } from '~/features/income/affiliates/destination';
import type { Context } from '~/platform/context';
import type { DetailedAgent } from '~/shared/domain/catalog/agent';
import { describeClosure } from '~/shared/domain/catalog/closure';
import { shortDescription } from '~/shared/domain/catalog/description';
import { DETAIL_LABELS, type DetailName, KIND_LABELS } from '~/shared/domain/catalog/details';
import { FACT_LABELS, FACT_NAMES, type Fact, type FactName, formatFact } from '~/shared/domain/catalog/facts';
import { impliedFacts } from '~/shared/domain/catalog/implied-facts';
import { priceKey } from '~/shared/domain/catalog/price';
import { formatCount } from '~/shared/lib/text';
import type { Compared, ComparisonCell } from '~/web/components/compare/comparison-table';
import { formatDate } from '~/web/ui/time';

const MAX_NAMED = 12;

/** Each agent's column of a comparison. */
export async function toCompared(ctx: Context, agents: readonly DetailedAgent[]): Promise<Compared[]> {
  const paid = await withAffiliateLinks(ctx, agents);
  return agents.map((agent) => {
    const { id, slug, name, role, image_icon, image_path } = agent;
    return { id, slug, name, role, image_icon, image_path, affiliate: paid.has(id), cells: cellsOf(agent, ctx.now()) };
  });
}

/** The same items in another order or case are no difference. */
const essence = (text: string): string => text.toLowerCase().split(', ').sort().join();

const cell = (text: string | null | undefined): ComparisonCell | null =>
  text ? { lines: [text], key: essence(text) } : null;

const sourceOf = ({ origin, source_url, checked_at }: Fact<unknown>): ComparisonCell['source'] => ({
  origin,
  source_url,
  checked_at,
});

function factCell(agent: DetailedAgent, name: FactName): ComparisonCell | null {
  const fact = agent.facts[name];
  const implied = impliedFacts(agent)[name];
  const text = fact ? formatFact(name, fact.value) : implied?.text;
  if (!text) return null;
  return {
    lines: [text + (fact?.may_have_changed ? ' (may have changed)' : '')],
    key: name === 'starting_price' ? priceKey(text) : essence(text),
    ...(fact ? { source: sourceOf(fact) } : { note: implied?.because }),
  };
}

function named(names: readonly string[]): string {
  const rest = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function lastCheck({ health, health_checked_at, closure }: DetailedAgent, now: Date): string | null {
  if (health === 'taken_over') return 'Link paused';
  if (closure) return describeClosure(closure, now);
  if (health === 'down') return 'Seems to be offline';
  return health === 'ok' && health_checked_at ? `Checked ${formatDate(health_checked_at)}` : null;
}

/** By the rows' labels, in their order. */
function cellsOf(agent: DetailedAgent, now: Date): Compared['cells'] {
  const { details, repository_activity: activity } = agent;
  const detail = (name: DetailName, lines: string[] = [], key?: string): Compared['cells'] => {
    const stated = details[name];
    return { [DETAIL_LABELS[name]]: stated ? { lines, key, source: sourceOf(stated) } : false };
  };
  const listed = (name: DetailName, names: string[] = []): Compared['cells'] =>
    detail(name, [named(names)], essence(names.join(', ')));
  const about = shortDescription(agent.description, 220);
  const facts = (names: FactName[]): Compared['cells'] =>
    Object.fromEntries(names.map((name) => [FACT_LABELS[name], factCell(agent, name)]));
  return {
    About: about ? { lines: [about] } : null,
    Kind: cell(agent.kind && KIND_LABELS[agent.kind]) ?? false,
    Tags: cell(agent.tags.join(', ')),
    ...detail('features', details.features?.value),
    Plan: cell(agent.subscription_plan),
    ...facts(FACT_NAMES.slice(0, 2)),
    ...detail(
      'pricing_tiers',
      details.pricing_tiers?.value.map(({ name, price }) => `${name}: ${price}`),
    ),
    ...facts(FACT_NAMES.slice(2)),
    ...listed('integrations', details.integrations?.value),
    ...listed(
      'tools',
      details.tools?.value.map(({ name }) => name),
    ),
    ...listed(
      'skills',
      details.skills?.value.map(({ name }) => name),
    ),
    Stars: cell(activity && formatCount(activity.stars)) ?? false,
    'Last commit': cell(activity?.last_commit_at && formatDate(activity.last_commit_at)) ?? false,
    Upvotes: cell(formatCount(agent.upvotes)),
    'Last check': cell(lastCheck(agent, now)),
  };
}
