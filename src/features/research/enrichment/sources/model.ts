import type { AgentRow } from '~/db/tables/catalog';
import { readFreshFacts } from '~/features/research/generator/propose-fresh-facts';
import { getProvider } from '~/features/site/ai/ai-settings';
import type { TokenMeter } from '~/features/site/ai/token-budget';
import type { Context } from '~/platform/context';
import { AppError } from '~/shared/lib/errors';
import type { EnrichmentFindings } from './findings';

/** What the owner's model reads on the listing's pages. None of it is sure. */
export async function findByModel(
  ctx: Context,
  agent: AgentRow,
  meter: TokenMeter,
  signal: AbortSignal,
): Promise<EnrichmentFindings> {
  const fresh = await readFreshFacts(ctx, await getProvider(ctx), agent, meter, signal);
  if ('refusal' in fresh) throw new AppError('unprocessable', fresh.refusal);
  return { sure: {}, proposal: { origin: 'reader', patch: { facts: fresh.facts }, notes: fresh.notes } };
}
