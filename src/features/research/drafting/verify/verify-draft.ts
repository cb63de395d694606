import { visibleLine } from '~/platform/html/visible-blocks';
import { DEFAULT_ICON, PLANS, type Plan, type ReviewNotes } from '~/shared/domain/catalog/agent';
import type { Facts } from '~/shared/domain/catalog/facts';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { distinctTags } from '~/shared/domain/common/tags';
import { truncate } from '~/shared/lib/text';
import { protocolFact } from '../agent-card';
import type { Draft } from '../draft';
import { nameOfPage } from '../page-name';
import { quoteAppearsIn } from '../quote';
import { type FetchedSite, pagesOf } from '../site';
import { type Evidence, findPassages, gatherEvidence } from './evidence';
import { addressesIn, flagProse } from './flag-prose';
import { doubtOf, type Judge } from './judge';
import { addressesAModel } from './planted-instructions';
import { nameQuestion, planQuestion } from './questions';
import { verifyFacts } from './verify-facts';

/** An entry as far as its pages bear it out. */
export interface VerifiedEntry {
  name: string;
  role: string | null;
  description: string;
  tags: string[];
  run_url: string;
  image_url: string | null;
  image_icon: string;
  subscription_plan: Plan | null;
  facts: Facts;
  review_notes: Required<ReviewNotes>;
}

export type Verdict = { entry: VerifiedEntry } | { refusal: 'not_an_agent' | 'unverified'; reason: string };

const MAX_DESCRIPTION_LENGTH = 600;
const MAX_DRAFT_TAGS = 5;

/** Addresses come from the fetch. Nothing that the model says is a fact until code has proved its quote and the judge agrees. */
export async function verifyDraft(draft: Draft, site: FetchedSite, judge: Judge, checkedAt: Date): Promise<Verdict> {
  if (!draft.is_agent) return { refusal: 'not_an_agent', reason: 'The page does not present an AI agent or tool.' };
  const name = nameIn(draft, site);
  const evidence = gatherEvidence(pagesOf(site));
  const standing = await standingOf(name, evidence, judge);
  if (standing === 'absent') {
    return {
      refusal: 'unverified',
      reason: `The model named it “${truncate(name, 60)}”, and the page does not call itself that.`,
    };
  }

  const { facts, doubted, dropped } = await verifyFacts(draft.facts, name, evidence, judge, checkedAt);
  const plan = PLANS.find((each) => each.toLowerCase() === draft.plan?.toLowerCase());
  const question = plan && planQuestion(plan, name, evidence);
  const planDoubt = question ? await doubtOf(question, judge) : 'The page does not bear this plan out';
  if (draft.plan && planDoubt)
    dropped.push({ name: 'plan', claimed: truncate(visibleLine(draft.plan), 60), quote: '', reason: planDoubt });
  if (site.card && !facts.protocols) {
    facts.protocols = protocolFact(site.card, checkedAt);
    const doubt = doubted.protocols;
    // A fact has one receipt, and the card's needs no judge.
    if (doubt)
      dropped.push({
        name: 'protocols',
        claimed: doubt.fact.value.join(', '),
        quote: doubt.fact.quote ?? '',
        reason: doubt.reason,
      });
    delete doubted.protocols;
  }

  const description = truncate(visibleLine(draft.description), MAX_DESCRIPTION_LENGTH);
  const role = truncate(visibleLine(draft.role), MAX_LENGTH.role);
  const tags = tidyTags(draft.tags);
  const warnings = [
    ...evidence.planted
      .slice(0, 3)
      .map((text) => `The page has text aimed at a model, which was left out: “${truncate(text, 160)}”`),
    ...(standing === 'mentioned'
      ? ["The name is on the page, but not in its title or main heading. Check that it is this product's."]
      : []),
    ...flagProse('description', description, evidence, facts),
    ...flagProse('role', role, evidence, facts),
    ...flagProse('list of tags', tags.join('; '), evidence, facts),
  ];

  return {
    entry: {
      name,
      role: role || null,
      description,
      tags,
      run_url: site.home.url,
      image_url: site.home.iconUrl,
      image_icon: isEmoji(draft.emoji) ? draft.emoji : DEFAULT_ICON,
      subscription_plan: plan && !planDoubt ? plan : null,
      facts,
      review_notes: { warnings, dropped, doubted },
    },
  };
}

/** A small model gives the page's whole title, with its slogan or its host, as the name. */
function nameIn(draft: Draft, { home }: FetchedSite): string {
  const name = visibleLine(draft.name);
  const ownName = name === home.title && nameOfPage(home);
  return ownName && quoteAppearsIn(ownName, name) ? ownName : name;
}

/** A competitor's name is on the page too, so where and how the name occurs matters. */
async function standingOf(
  name: string,
  evidence: Evidence,
  judge: Judge,
): Promise<'prominent' | 'mentioned' | 'absent'> {
  const [home] = evidence.pages;
  if (!home || name.length > MAX_LENGTH.name) return 'absent';
  const headings = home.blocks.filter(({ level }) => level === 1).map(({ text }) => text);
  const ownPart = (title: string): string => title.split(/\b(?:vs\.?|versus|alternative to)\s(?!code\b)/i)[0] ?? '';
  const titles = [home.title, home.siteName, ...headings].filter((text) => !addressesAModel(text));
  if (titles.some((title) => quoteAppearsIn(name, ownPart(title)))) return 'prominent';

  const [mention] = findPassages(name, { ...evidence, pages: [home] });
  if (!mention) return 'absent';
  const question = nameQuestion(titles[0] ?? '', mention);
  // Where the judge cannot be asked, the reviewer is warned and decides.
  const { answer = question.confirming } = await judge(question);
  return answer === question.confirming ? 'mentioned' : 'absent';
}

/** Leaves out repeats, and tags that are long or hold markup or an address. */
function tidyTags(tags: readonly string[]): string[] {
  const usable = tags
    .map(visibleLine)
    .filter((tag) => tag.length <= 40 && !/[<>]/.test(tag) && addressesIn(tag).length === 0);
  return distinctTags(usable).slice(0, MAX_DRAFT_TAGS);
}

const isEmoji = (text: string): boolean =>
  text.length <= MAX_LENGTH.icon &&
  /^\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic})*$/u.test(text);
