import { textOf } from '../evidence';
import { ACCESSORY, isAboutAccessory } from '../frame';
import { beginsWith, endsIn, words } from '../patterns';
import { endsPhrase, OFFERING } from '../plain-words';
import type { Topic } from '../statements';

const LASTING = words`plans?, tiers?, forever, always, freemium`;
const FOR_A_WHILE = words`trials?, try, (?:\d+|one|two|three|seven|fourteen|thirty)[- ](?:days?|weeks?|months?),
  for a (?:week|month), first (?:\w+ )?(?:day|week|month|year)s?, limited time,
  (?:during|in) (?:the |our )?(?:\w+ )?(?:beta|preview)`;
const RUNS_OUT = beginsWith`(?:for|lasts|expires after|ends after) \w+ (?:days|weeks)`;
const GIFT_BEFORE = endsIn`${ACCESSORY.source} (?:\w+ )?for, support is`;
const GIFT_AFTER = beginsWith`${ACCESSORY.source}, (?:for|to) (?:all )?(?:paying|paid|subscribers),
  with (?:\w+ ){1,3}(?:subscription|purchase|plan)`;
const TRIAL_CARD = words`trials?, expires?, (?:for|after|lasts) \w+ (?:days|weeks)`;
/** A trial begins with these words too. */
const INVITATION = endsIn`(?:start(?:ed)?|sign up|join|begin)(?: \w+){0,2}`;
const ALLOWANCE = words`upgrade (?:when|as|if|later|any ?time), up to, (?:a|per|every|each) (?:day|week|month),
  as long as`;
const FOR_A_FEW = beginsWith`(?:for|to) (?!(?:all|any|every|individual|personal|solo|hobby|small|dev|life|ever|up to|as long|your|one|teams|use|\d))\w+`;
const AS_OBJECT = endsIn`\w+ (?:an?|any|no)`;
const FEE = words`fees?, down, today, upfront, due`;

export const FREE_TIER: Topic = {
  cue: words`(?<!-)free (?:\w+ |(?:and|or) paid )?(?:plans?|tiers?|versions?|editions?),
    (?<!-)free(?:,| and|\s&) open[- ]source, free (?:forever|of charge|to use),
    free accounts?(?! (?!to|and|with|for|today|in|includes?|gets?|ha(?:ve|s))\w), (?:forever|always) free,
    no-cost (?:plan|tier), freemium, at no (?:cost|charge), costs nothing,
    (?<=(?:\bis|\bare|'s|\bnot|n't|longer|ly|100%|stays|remains|\bfor|start|started|use it|source and) )free(?! (?:of|from|to|trial)\b|-),
    ^free(?= for | up to | with \d|\W*(?:[$€£]0|\d|$)), \d{1,6} free \w+ (?:a|per|every|each) (?:day|week|month),
    [$€£] ?0(?:\.00)?(?![.,]?\d)`,
  counterCue: words`paid[- ]only, only (?:offers? |has |have )?paid plans,
    (?:all|every) (?:\w+ )?plans? (?:is|are) paid, paid (?:plan|subscription) is required(?= to use|\W*$)`,
  lead: words`\d+ (?:\w+ ){1,2}(?:a|per|every|each) (?:day|week|month), start\w*, sign up, begin, use, try, join,
    create, download, on, with, for, from, at, ${OFFERING}, (?:every|each) account, free, up to, open[- ]source,
    self-hosted, (?:credit )?card, needed, required, today, price, costs?`,
  refine(stance, mention, clause, evidence) {
    const { before, after, later } = clause;
    const cue = textOf(mention);
    if (isAboutAccessory(clause, evidence) || /trial/i.test(cue) || RUNS_OUT.test(after)) return 'unrelated';
    // "No free plan limits" is about limits, and "get a free plan review" about a review.
    if (AS_OBJECT.test(before) && /^free \w/i.test(cue) && !endsPhrase(after.replace(/^ of\b.*/, ''))) return 'unclear';
    if (LASTING.test(cue + after.slice(0, 9))) return stance;
    const isFee = /^[$€£]/.test(cue) && FEE.test(before + after);
    const isGift = GIFT_BEFORE.test(before) || GIFT_AFTER.test(after) || FOR_A_FEW.test(after);
    if (isFee || isGift || FOR_A_WHILE.test(`${before} ${after} ${later}`)) return 'unrelated';
    const { block, next } = mention.sentence;
    const mayBeTrial =
      TRIAL_CARD.test(`${block.under.at(-1)} ${next}`) ||
      (INVITATION.test(before) && !ALLOWANCE.test(`${after} ${later} ${next}`));
    return mayBeTrial && stance === 'yes' ? 'unclear' : stance;
  },
};
