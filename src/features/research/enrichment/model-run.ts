import { sql } from 'kysely';
import { isPromotable } from '~/features/catalog/agents/visibility';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { aiSetting, findProvider, getProvider } from '~/features/site/ai/ai-settings';
import { readSetting } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { FACT_NAMES } from '~/shared/domain/catalog/facts';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { countListings, enrichable, isUnqueued, isUnread } from './choose-listings';
import { openAuditedEnrichmentRun, type StartedRun } from './start-run';

/** What reading listings with the owner's model would cost. */
export interface ModelCost {
  model: string;
  /** How many listings it could read. */
  available: number;
  tokensEach: number;
  /** How many earlier readings that figure is the mean of. With none, it is worked out from the prompts' limits. */
  sampleSize: number;
  dailyCap: number;
}

/** A full prompt with its draft is about 3,500 tokens, and five facts take about 500 each to judge. */
const ASSUMED_TOKENS = 6000;
const SAMPLE = { least: 5, most: 200 };

const lacksAFact = sql<boolean>`(${sql.join(
  FACT_NAMES.map((name) => sql`facts -> ${sql.lit(name)} is null`),
  sql` or `,
)})`;

const unreadByModel = (ctx: Context): ReturnType<typeof enrichable> =>
  enrichable(ctx).where(isPromotable).where(lacksAFact).where(isUnread('model')).where(isUnqueued('model'));

/** Null without an AI key. */
export async function modelCost(ctx: Context, admin: Admin): Promise<ModelCost | null> {
  requirePermission(admin, 'content.read');
  const provider = await findProvider(ctx);
  if (!provider) return null;
  const latest = await ctx.db
    .selectFrom('enrichment_items')
    .select('tokens')
    .where('step', '=', 'model')
    .where('tokens', '>', 0)
    .orderBy('done_at', 'desc')
    .limit(SAMPLE.most)
    .execute();
  const sample = latest.length >= SAMPLE.least ? latest : [];
  return {
    model: provider.model,
    available: await countListings(unreadByModel(ctx)),
    tokensEach: Math.ceil(sample.reduce((sum, { tokens }) => sum + tokens, 0) / sample.length) || ASSUMED_TOKENS,
    sampleSize: sample.length,
    dailyCap: (await readSetting(ctx, aiSetting)).daily_token_cap,
  };
}

/** Has the model read the `count` most visited listings. `tokens` is the cost that was shown, at which the run pauses. */
export async function startModelRun(
  ctx: Context,
  admin: Admin,
  { count, tokens }: { count: number; tokens: number },
): Promise<StartedRun> {
  requirePermission(admin, 'content.write');
  await getProvider(ctx);
  const chosen = await unreadByModel(ctx).orderBy('views', 'desc').orderBy('rank').orderBy('id').limit(count).execute();
  if (chosen.length === 0) throw new AppError('unprocessable', 'The model has read every listing that lacks a fact.');
  const label = `Facts of the ${countOf(chosen.length, 'most visited listing')}`;
  const ids = chosen.map(({ id }) => id);
  return openAuditedEnrichmentRun(ctx, admin, { label, trigger: 'admin', steps: ['model'], token_limit: tokens }, ids);
}
