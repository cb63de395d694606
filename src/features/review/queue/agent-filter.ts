import {
  type Expression,
  type ExpressionBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { contains } from '~/db/contains';
import type { Tables } from '~/db/tables';
import { addressKey, nameKey } from '~/features/catalog/agents/duplicate-keys';
import { currentTagSlug } from '~/features/catalog/categories/former-tags';
import { isInCategory } from '~/features/catalog/categories/tag-conditions';
import { hasNoTag } from '~/features/catalog/categorise/uncategorised';
import type { Context } from '~/platform/context';
import { tagSlug } from '~/shared/domain/common/slug';
import type { AgentFilterInput } from '~/shared/domain/review/review-schemas';

export interface AgentFilter extends AgentFilterInput {
  id?: string | undefined;
  /** Keeps `q` out of descriptions, where the aim is to find one agent. */
  byName?: boolean;
}

const LACKS: Record<NonNullable<AgentFilter['missing']>, RawBuilder<boolean>> = {
  category: hasNoTag,
  image: sql`agents.image_id is null`,
  facts: sql`cast(agents.facts as text) = '{}'`,
  plan: sql`agents.subscription_plan is null`,
};

/** The agents that a filter matches, as a query that has yet to choose its columns. */
export async function agentsMatching(
  ctx: Context,
  filter: AgentFilter,
): Promise<{ query: SelectQueryBuilder<Tables, 'agents', object> }> {
  const tag = filter.tag ? await currentTagSlug(ctx, tagSlug(filter.tag)) : undefined;
  return { query: ctx.db.selectFrom('agents').where((eb) => eb.and(conditions(eb, { ...filter, tag }))) };
}

function conditions(eb: ExpressionBuilder<Tables, 'agents'>, filter: AgentFilter): Expression<SqlBool>[] {
  const all: Expression<SqlBool>[] = [];
  for (const column of ['id', 'status', 'source', 'health', 'editors_pick', 'archived', 'sensitive'] as const) {
    const value = filter[column];
    if (value !== undefined) all.push(eb(column, '=', value));
  }
  if (filter.tag !== undefined) {
    all.push(isInCategory(filter.tag));
  }
  if (filter.missing) all.push(LACKS[filter.missing]);
  if (filter.flag) {
    const open = eb.selectFrom('cleanup_flags').select('agent_id').where('state', '=', 'open');
    all.push(eb('id', 'in', filter.flag === 'any' ? open : open.where('cleanup_flags.kind', '=', filter.flag)));
  }
  if (filter.import) all.push(eb('batch', '=', filter.import));
  if (filter.q) {
    const text = filter.q.toLowerCase();
    all.push(
      eb.or([
        contains('name_key', nameKey(filter.q)),
        contains('slug', text),
        contains('url_key', addressKey(filter.q) ?? text),
        contains('submitter_email', text),
        ...(filter.byName ? [] : [contains('description', filter.q)]),
      ]),
    );
  }
  return all;
}
