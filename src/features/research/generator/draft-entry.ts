import { matchTags } from '~/features/catalog/categories/match-tags';
import { listedTagNames } from '~/features/catalog/categories/tags-in-use';
import { type Draft, draftSchema } from '~/features/research/drafting/draft';
import { type DraftForm, draftPrompt, finishedDescription } from '~/features/research/drafting/draft-prompt';
import type { FetchedSite } from '~/features/research/drafting/site';
import { modelJudge } from '~/features/research/drafting/verify/judge';
import { type Verdict, type VerifiedEntry, verifyDraft } from '~/features/research/drafting/verify/verify-draft';
import { askModel, type TokenMeter } from '~/features/site/ai/token-budget';
import { AiError, type AiFailure } from '~/platform/ai/ai-error';
import type { Provider } from '~/platform/ai/call-provider';
import type { Context } from '~/platform/context';
import { countOf } from '~/shared/lib/text';

const OFFERED_TAGS = 40;
/** For each kind of unusable answer, the prompt that the single retry uses. A refusal is not retried. */
const SECOND_TRY: Partial<Record<AiFailure, DraftForm>> = { cut_off: 'short', too_long: 'short', malformed: 'full' };

/** Has the model draft an entry from a site, then has it judge each claim in a call of its own. */
export async function draftEntry(
  ctx: Context,
  provider: Provider,
  site: FetchedSite,
  meter: TokenMeter,
  signal?: AbortSignal,
): Promise<Verdict> {
  const tags = await listedTagNames(ctx);

  async function ask(form: DraftForm): Promise<Draft> {
    const prompt = draftPrompt(site, tags.slice(0, OFFERED_TAGS), form);
    const draft = draftSchema.safeParse(await askModel(ctx, provider, prompt, meter, signal)).data;
    if (!draft)
      throw new AiError('malformed', "The model's answer is malformed: it is not the draft that was asked for.");
    return { ...draft, description: finishedDescription(draft.description, form) };
  }

  const draft = await ask('full').catch((error: unknown) => {
    const form = error instanceof AiError && SECOND_TRY[error.failure];
    if (!form) throw error;
    return ask(form);
  });
  const judge = modelJudge((prompt) => askModel(ctx, provider, prompt, meter, signal));
  return verifyDraft({ ...draft, tags: await matchTags(ctx, draft.tags) }, site, judge, ctx.now());
}

export function tallyOfFacts({ facts, review_notes: { doubted, dropped } }: VerifiedEntry): string {
  const kept = countOf(Object.keys(facts).length, 'fact');
  return `${kept} kept with a quote, ${Object.keys(doubted).length} doubted, ${dropped.length} dropped.`;
}
