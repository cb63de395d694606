import { PRODUCT_NOUN, partsOf, withoutSelfDescription, withPronoun } from './actor';
import type { Clause } from './clauses';
import type { Evidence, Mention } from './evidence';
import { hasUnknownOwner } from './labels';
import { anyOf, beginsWith, endsIn, words } from './patterns';
import { endsPhrase, FUNCTION_WORD, hasOtherWords } from './plain-words';

/** "A fast, friendly …": any two words may stand between an article and the mention. */
const ADJECTIVES = /\b(?:an?|the|our)\s+(?:(?!(?:or|of|for|from|with|in|on) )[\w-]+,?\s+){1,2}$/i;
/** The last of several claims, as in "fast, private and …". An article after a comma describes what came before it. */
const EARLIER_CLAIMS = /^.*(?:,(?!\s*(?:an?|the|which|who)\b)|:|\band\b|\bor\b|&|\b(?:lets|allows) you\b|\byou can\b)/i;

const MENTION_AS_SUBJECT = /^\W*(?:(?:an?|the|our)\s+)?$/i;
const PREDICATE = /^\s*(?:[\w-]+ ){0,2}?(?:is|are|has been|remains)(?: |(?=n't))(.*)/i;
const FAVOURABLE = beginsWith`(?:\w+ )?${anyOf`available, supported, included, offered, possible, free, easy, simple,
  here, an option, yours, licen[cs]ed, perfect, ideal, enough, limited to, for(?! \w+ only), built in, provided,
  open to`}`;
const DENYING = beginsWith`not, n't, no longer, unavailable, unsupported, discontinued`;
const PLAIN_SEQUEL = beginsWith`(?:[\w-]+ ){0,3}?${anyOf`for, with, on, in, under, since, and, or, that, which, up to,
  alternative, available, includ\w+, gives?, gets?, covers?, comes?, has, lets, offers?, allows?, provides?, supports?,
  runs?, keeps?, lasts, never expires, (?:does not|doesn't) (?:include|expire|require|need)`}, \d+, it(?! ain), to use,
  \w+ (?:today|now), [\w -]{0,30}(?:${PRODUCT_NOUN}|ai [\w ]+er)\W*$`;
const IN_NAME_ONLY = beginsWith`in (?:spirit|name)`;
const OTHERS_POSSESSION = beginsWith`(?:of|from)(?! (?:our|the|charge|\d|day))`;
const ADVICE = endsIn`if you (?:\w+ ){1,2}(?:an?|the)`;

/**
 * Whether the clause has the plain shape of a statement about the product, unlike "skip the hassle of self-hosting".
 * `lead` is the topic's own words that may come before the mention.
 */
export function isPlainStatement(mention: Mention, clause: Clause, lead: RegExp, evidence: Evidence): boolean {
  const { before, after } = clause;
  const claim = withoutSelfDescription(withPronoun(before, evidence))
    .replace(ADJECTIVES, 'a ')
    .replace(EARLIER_CLAIMS, '');
  if (hasOtherWords(claim, lead, evidence) || ADVICE.test(before)) return false;
  if (belongsToAnother(mention, clause, lead, evidence)) return false;
  if (OTHERS_POSSESSION.test(after) && !evidence.ownName.test(after)) return false;
  return !IN_NAME_ONLY.test(after) && goesOnPlainly(mention, clause);
}

const HAS_SUBJECT = beginsWith`it, we, you, there, the, our, its, this, an?, all, every\w*`;
const NOUN_SUBJECT = /^\W*(?:the|our|its|this|an?) (.+?) (?:is|are|was|has|have|runs|works|comes)\b/i;
const BORROWS = words`uses, bundles, includes, vendors, embeds, wraps, (?:ships|comes) with,
  (?:built|based|depends|relies) on`;

/**
 * A clause without a subject of its own takes one from a label, from the start of its sentence ("The parser is small
 * and open source") or from the sentence before ("It bundles a parser. It is MIT licensed").
 */
export function belongsToAnother(
  mention: Mention,
  clause: Clause,
  allowed: RegExp,
  evidence: Evidence,
  isTopic?: RegExp,
): boolean {
  const { text, previous } = mention.sentence;
  const isForeign = (opening: string): boolean => {
    const part = partsOf(withPronoun(opening, evidence)).findLast((each) => HAS_SUBJECT.test(each));
    return hasOtherWords(NOUN_SUBJECT.exec(withoutSelfDescription(part ?? ''))?.[1] ?? '', allowed, evidence);
  };
  return (
    hasUnknownOwner(mention, evidence, isTopic) ||
    isForeign((clause.earlier + clause.before).replace(/^.*[;:—–]/, '')) ||
    (/^It\b/.test(text) && (BORROWS.test(previous) || isForeign(previous)))
  );
}

const IS_A = /(?:^\W*|\b(?:is|'s|not|n't|as) )(?:an?|the|your)(?: [\w,-]+){0,2} $/i;
const OWN_NOUN = endsIn`${PRODUCT_NOUN}(?<!s), project, repo(?:sitory)?, alternative, core, code(?:base)?, licen[cs]e,
  editions?, versions?, options?, deployments?, install\w*, plans?, tiers?, set-?ups?, mode, instances?, solution,
  offering, available, supported`;

/** Where a mention describes the noun after it, that noun must be the product: not "open source models". */
export function describesProduct({ earlier, before, after }: Clause, evidence: Evidence): boolean {
  const rest = withPronoun(after, evidence);
  if (endsPhrase(rest)) return true;
  const [phrase = ''] = rest.split(new RegExp(String.raw`[,.:!?]| ${FUNCTION_WORD}\b`, 'i'));
  if (/'s\b|^ (?:our|your|the)\b/i.test(phrase)) return false;
  return OWN_NOUN.test(phrase) || (IS_A.test(earlier + before) && !/[^s]s$/.test(phrase));
}

/** Where a sentence begins with the mention, what it goes on to say counts: "Free plans attract abuse." */
function goesOnPlainly({ sentence }: Mention, { before, after }: Clause): boolean {
  if (!MENTION_AS_SUBJECT.test(before)) return true;
  const predicate = PREDICATE.exec(after)?.[1];
  if (predicate) return FAVOURABLE.test(predicate) || DENYING.test(predicate);
  const isHeadline = !sentence.text.endsWith('.');
  return isHeadline || PLAIN_SEQUEL.test(after) || (!/\w \w/.test(after.split(/[,:]/)[0] ?? '') && !/n't/.test(after));
}

/** Things that come with a product and are not the product. */
export const ACCESSORY = words`sdks?, librar(?:y|ies), plug-?ins?, connectors?, docs, documentation, examples?,
  samples?, templates?, fonts?, icons?, logos?, images?, photos?, website, blog, themes?, data ?sets?, benchmarks?,
  weights, models?, components?, parts, dependenc(?:y|ies), shipping, delivery, webinars?, e-?books?, demos?,
  newsletters?, consultations?, onboarding, migrations?, courses?, guides?, workshops?, updates, set-?up, calls?,
  events?, podcasts?, white ?papers?`;

/** "Our SDK is open source" says nothing of the product, unless the product is an SDK. */
export function isAboutAccessory({ before }: Clause, evidence: Evidence): boolean {
  const subject = /^(.*?)\b(?:is|are|licen[cs]ed|released|under)\b/i.exec(before)?.[1] ?? '';
  const accessory = ACCESSORY.exec(subject)?.[0];
  return accessory !== undefined && !evidence.title.toLowerCase().includes(accessory.toLowerCase());
}
