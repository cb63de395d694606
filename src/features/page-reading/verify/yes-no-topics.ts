import type { Clause } from './clauses';
import { type Evidence, textOf } from './evidence';
import { hasNegation } from './negation';
import { anyOf, beginsWith, endsIn, words } from './patterns';
import { isQuestion } from './stance';
import type { Topic } from './statements';
import { isOtherName } from './subject';

/** Things that come with a product and are not the product. */
const ACCESSORY =
  words(String.raw`sdks?, client librar(?:y|ies), librar(?:y|ies), plug-?ins?, connectors?, docs, documentation, examples?, samples?,
  templates?, fonts?, icons?, logos?, images?, photos?, website, blog, themes?, data ?sets?, benchmarks?, weights, models?, components?,
  dependenc(?:y|ies), shipping, delivery, webinars?, e-?books?, demos?, newsletters?, consultations?, onboarding, migrations?, courses?, guides?,
  workshops?, stickers?, coffee, lunch, parking, returns, updates, set-?up, cancell?(?:ation|ing), calls?, events?, podcasts?, white ?papers?`);

/** "Our SDK is open source" says nothing of the product, unless the product is an SDK. */
export function isAboutAccessory({ before }: Clause, evidence: Evidence): boolean {
  const subject = /^(.*?)\b(?:is|are|licen[cs]ed|released|under)\b/i.exec(before)?.[1] ?? '';
  const accessory = ACCESSORY.exec(subject)?.[0];
  return accessory !== undefined && !evidence.title.toLowerCase().includes(accessory.toLowerCase());
}

/** Whether the next word is somebody else's name: "self-hosted GitLab". */
function namesAnother({ after }: Clause, evidence: Evidence): boolean {
  const name = /^ ([A-Z][a-z]\w+)(?![\w-]| [A-Z])/.exec(after)?.[1];
  return name !== undefined && isOtherName(name, evidence);
}

const LASTING = words('plans?, tiers?, forever, always, freemium');
const FOR_A_WHILE =
  words(String.raw`trials?, try, (?:\d+|one|two|three|seven|fourteen|thirty)[- ](?:days?|weeks?|months?), for a (?:week|month),
  first (?:\w+ )?(?:day|week|month|year)s?, limited time, (?:during|in) (?:the |our )?(?:\w+ )?(?:beta|preview)`);

export const FREE_TIER: Topic = {
  cue: words(String.raw`(?<![\w-])free (?:\w+ )?(?:plans?|tiers?|versions?|editions?), (?<![\w-])free(?:,| and|\s&) open[- ]source, free (?:forever|accounts?|of charge),
    free to use, (?:forever|always) free, freemium, at no (?:cost|charge), costs nothing,
    (?<=(?:\bis|\bare|'s|\bnot|n't|longer|completely|totally|entirely|100%|stays|remains|\bfor|start|started|source and) )free(?![- ](?:of|from|to|trial)\b|-),
    ^free(?= for | up to | with \d|\W*(?:[$€£]0|\d|$)), \d[\d,]* free \w+ (?:a|per|every|each) (?:day|week|month), (?<![\d.,])[$€£] ?0(?:\.00)?(?![.,]?\d)`),
  counterCue: words(
    String.raw`paid[- ]only, only (?:offers? |has |have )?paid plans, (?:all|every) (?:\w+ )?plans? (?:is|are) paid`,
  ),
  refine(stance, mention, clause, evidence) {
    const text = `${clause.before} ${clause.after}`;
    if (isAboutAccessory(clause, evidence)) return 'unrelated';
    if (
      /trial/i.test(textOf(mention)) ||
      beginsWith(String.raw`(?:for|lasts|expires after|ends after) \w+ (?:days|weeks)`).test(clause.after)
    )
      return 'unrelated';
    if (LASTING.test(textOf(mention) + clause.after.slice(0, 9))) return stance;
    const givesAway =
      endsIn(String.raw`${ACCESSORY.source} (?:\w+ )?for`).test(clause.before) ||
      beginsWith(ACCESSORY.source).test(clause.after);
    const isFee = /^[$€£]/.test(textOf(mention)) && words('fees?, down, today, upfront, due').test(text);
    return givesAway || isFee || FOR_A_WHILE.test(`${text} ${clause.later}`) ? 'unrelated' : stance;
  },
};

const OPEN_LICENCE = anyOf(
  String.raw`mit, apache(?:[- ]2(?:\.0)?)?, (?:gnu )?[al]?gpl(?:[- ]?v?\d(?:\.\d)?)?, bsd(?:[- ]\d[- ]clause)?, mpl(?:[- ]2\.0)?, isc`,
);
const OTHERS_SOFTWARE =
  beginsWith(String.raw`(?:ai |language )?models, llms, weights, librar(?:y|ies), projects, communit(?:y|ies), components, dependencies, packages,
  tools, technolog(?:y|ies), maintainers?, contribut\w+, developers, teams, ecosystem, movement, programs?, repos(?:itories)?, alternatives, frameworks,
  intelligence, sdks?, plug-?ins?, data(?:sets?)?, algorithms?, formats?, friendly, enthusiasts?, fans?, notices, veterans, spirit, values, roots`);
const USES = endsIn(
  String.raw`(?:on|upon|of|for|with|to|from|by|in|like|loves?|uses?|using|supports?|sponsors?|funds?|scans?|finds?|reviews?)(?: (?:an?|the|your|many|several|popular|leading|best))*`,
);

export const OPEN_SOURCE: Topic = {
  cue: words(
    String.raw`open[- ]?source(?:d)?, foss, ${OPEN_LICENCE}[- ]licen[cs]ed?, (?<=under (?:the |an? )?)${OPEN_LICENCE}`,
  ),
  counterCue:
    words(String.raw`closed[- ]source, source[- ]available, proprietary(?= software| product| licen[cs]e| and|\s*(?:[.,;]|$)),
    (?:source )?code is (?:private|closed|not (?:public|published|available))`),
  refine(stance, _mention, clause, evidence) {
    const noun = OTHERS_SOFTWARE.exec(clause.after)?.[0];
    // "Quill is an open source library" is about Quill.
    const isPredicate =
      endsIn(String.raw`(?:is|'s|not|n't) (?:an?|the)(?: [\w,-]+){0,2}`).test(clause.before) && !/s$/.test(noun ?? '');
    const isUsed = USES.test(clause.before) && !endsIn('(?:plans?|going|planning) to').test(clause.before);
    const aside =
      (noun && !isPredicate) ||
      isUsed ||
      isAboutAccessory(clause, evidence) ||
      (!isPredicate && namesAnother(clause, evidence));
    return aside ? 'unrelated' : stance;
  },
};

const OWN_MACHINES = anyOf(
  'servers?, infra(?:structure)?, hardware, machines?, computers?, laptops?, cloud, vpc, clusters?, data ?cent(?:er|re)s?, network, premises',
);
const OTHERS_SERVICE = beginsWith(
  String.raw`(?:ai |language |open )?models?, llms?, runners?, databases?, data, repos(?:itories)?, git\w*, apps, tools, systems, services, email, wikis?, sites, blogs?`,
);

export const SELF_HOSTED: Topic = {
  cue: words(String.raw`self[- ]?host(?:s|ed|ing|able)?, on[- ]prem(?:ises?)?, host (?:\w+ )?yourself, runs? (?:\w+ ){0,2}locally,
    (?:run|deploy|host|install)\w* (?:[\w-]+ ){0,3}(?:on|in|inside|to|within) (?:your|my) (?:own )?(?:\w+ )?${OWN_MACHINES}`),
  counterCue: words(
    String.raw`(?:cloud|saas|hosted)[- ]only, only (?:\w+ ){0,2}(?:as an? (?:\w+ )?(?:hosted|cloud|managed|saas)|in (?:the|our) cloud|on our (?:own )?servers)`,
  ),
  refine(stance, mention, clause, evidence) {
    const connects = endsIn(
      String.raw`(?:connects?|integrates?|works?|syncs?|talks?|migrates?) (?:to|with|from)(?: your| any)?, your`,
    ).test(clause.before);
    const runsOtherThings = words('tests?, commands?, scripts?, code, models?, llms?, apps, scans?').test(
      textOf(mention),
    );
    const aside =
      connects ||
      runsOtherThings ||
      OTHERS_SERVICE.test(clause.after) ||
      namesAnother(clause, evidence) ||
      isAboutAccessory(clause, evidence);
    return aside ? 'unrelated' : stance;
  },
};

const USER_DATA = words(
  String.raw`(?:your|my|customers?'?s?|users?'?s?|clients?'?s?|personal) (?:[\w-]+ ){0,2}?${anyOf(`data, code(?:base)?, content, prompts?, inputs?,
  outputs?, conversations?, chats?, messages?, files?, documents?, information, e-?mails?, recordings?, transcripts?, meetings?, calls?, uploads?, work, queries,
  interactions, notes, tickets, repositories, text`)}, (?:what|anything|everything|data|nothing|content) (?:that )?you \w+, ^(?:no )?(?:data|prompts|conversations|inputs)`,
);
const ONLY_SOME_CUSTOMERS = words(
  String.raw`enterprise, business, paid, paying, pro, premium, (?:team|free) (?:plan|tier)s?, (?:privacy|private) mode, when, unless, except, without, opt(?:s|ed|ing)?[- ]?(?:in|out)`,
);
const BY_CONSENT = words(
  String.raw`unless you (?:\w+ )?(?:opt[- ]in|agree|consent|ask), without (?:\w+ ){0,2}(?:consent|permission)`,
);

export const TRAINS_ON_USER_DATA: Topic = {
  cue: words(
    String.raw`(?:re)?train(?:s|ed|ing)?, fine-?tun(?:e|es|ed|ing), improv(?:e|ing) (?:our|the|its) (?:ai )?models?`,
  ),
  // The data and what is done with it may stand between: "never use your private code for training".
  reaches: (between) =>
    !words(
      'that, which, who, and, stop, allow, let, permit, third, promise, guarantee, deny, hide, need, have to, mind, hesitate, sell, (?<!^ ?(?:do|will) |(?:point|time|circumstances) (?:do|will) )we',
    ).test(between),
  refine(stance, mention, clause) {
    const { before, after, earlier, later } = clause;
    const refersBack =
      /\b(?:it|them)\b|^\s*(?:is|are|will|never)\b/i.test(before + after) &&
      USER_DATA.test(`${earlier} ${mention.sentence.previous}`);
    if (!USER_DATA.test(before) && !USER_DATA.test(after) && !refersBack) return 'unrelated';
    // Teaching an agent one's own documents is a feature, not a policy.
    const byTheUser =
      /^\W*$|\b(?:you|lets you|you can|can be|easily|simply|just)\s+$/i.test(before) &&
      !isQuestion(mention.sentence.text);
    const asFeature =
      /^trained$/i.test(textOf(mention)) && stance === 'yes' && !/\b(?:models?|ai) (?:is|are)\b/i.test(before);
    if (
      (byTheUser && stance !== 'no' && !after.includes(':')) ||
      asFeature ||
      beginsWith('your, (?:our|new) (?:staff|team|employees), staff, sessions?, videos?').test(after)
    )
      return 'unrelated';

    if (stance !== 'yes' && stance !== 'no') return stance;
    const sentence = `${earlier}${before} ${after}${later}`;
    if (stance === 'no') {
      const forAll = words('(?:any|all|every) (?:plan|tier)s?, free (?:or|and) paid').test(sentence);
      return forAll || !ONLY_SOME_CUSTOMERS.test(sentence.replace(BY_CONSENT, '')) ? 'no' : 'unclear';
    }
    // "We train on public code, never on your data".
    if (hasNegation(after.slice(0, USER_DATA.exec(after)?.index ?? 0))) return 'no';
    return words(
      String.raw`opt(?:ing)?[- ]?out of, opt(?:s|ed)?[- ]in, disable, turn off, prevent\w*, protect\w*, exclud\w+, exempt, safe from, with your (?:consent|permission), only when`,
    ).test(sentence)
      ? 'unclear'
      : 'yes';
  },
};
