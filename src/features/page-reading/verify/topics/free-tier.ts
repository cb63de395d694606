import { textOf } from '../evidence';
import { ACCESSORY, isAboutAccessory } from '../frame';
import { beginsWith, endsIn, words } from '../patterns';
import type { Topic } from '../statements';

const LASTING = words`plans?, tiers?, forever, always, freemium`;
const FOR_A_WHILE = words`trials?, try, (?:\d+|one|two|three|seven|fourteen|thirty)[- ](?:days?|weeks?|months?),
  for a (?:week|month), first (?:\w+ )?(?:day|week|month|year)s?, limited time,
  (?:during|in) (?:the |our )?(?:\w+ )?(?:beta|preview)`;
const RUNS_OUT = beginsWith`(?:for|lasts|expires after|ends after) \w+ (?:days|weeks)`;
const GIFT_BEFORE = endsIn`${ACCESSORY.source} (?:\w+ )?for, support is`;
const GIFT_AFTER = beginsWith`${ACCESSORY.source}, (?:for|to) (?:all )?(?:paying|paid|subscribers)`;
const FEE = words`fees?, down, today, upfront, due`;

export const FREE_TIER: Topic = {
  cue: words`(?<!-)free (?:\w+ )?(?:plans?|tiers?|versions?|editions?), (?<!-)free(?:,| and|\s&) open[- ]source,
    free (?:forever|of charge|to use), free accounts?(?! (?!to|and|with|for|today|in|includes)\w), (?:forever|always) free, freemium, at no (?:cost|charge),
    costs nothing,
    (?<=(?:\bis|\bare|'s|\bnot|n't|longer|ly|100%|stays|remains|\bfor|start|started|use it|source and) )free(?! (?:of|from|to|trial)\b|-),
    ^free(?= for | up to | with \d|\W*(?:[$€£]0|\d|$)), \d{1,6} free \w+ (?:a|per|every|each) (?:day|week|month),
    [$€£] ?0(?:\.00)?(?![.,]?\d)`,
  counterCue: words`paid[- ]only, only (?:offers? |has |have )?paid plans,
    (?:all|every) (?:\w+ )?plans? (?:is|are) paid, paid (?:plan|subscription) is required(?= to use|\W*$)`,
  lead: words`start\w*, get, sign up, begin, use, try, join, create, enjoy, download, on, with, for, from, at,
    includes?, free, up to, open[- ]source, self-hosted, (?:credit )?card, needed, required, today, price, costs?`,
  refine(stance, mention, clause, evidence) {
    const { before, after, later } = clause;
    const cue = textOf(mention);
    if (isAboutAccessory(clause, evidence) || /trial/i.test(cue) || RUNS_OUT.test(after)) return 'unrelated';
    if (LASTING.test(cue + after.slice(0, 9))) return stance;
    const isFee = /^[$€£]/.test(cue) && FEE.test(before + after);
    const isGift = GIFT_BEFORE.test(before) || GIFT_AFTER.test(after);
    return isFee || isGift || FOR_A_WHILE.test(`${before} ${after} ${later}`) ? 'unrelated' : stance;
  },
};
