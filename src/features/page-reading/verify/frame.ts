import type { Clause } from './clauses';
import type { Evidence, Mention } from './evidence';
import { anyOf, beginsWith, endsIn, without, words } from './patterns';

/** Words that can lead up to a statement about the product without making it one about anything else. */
const PLAIN_LEAD = words`it, its, we, us, you, your, our, this, there, the, an?, any, all, every\w*, anyone, both,
  and, or, nor, is, are, be, been, am, s, re, ll, ve, t, has, have, do, does, can, will,
  (?:is|are|do|does|ca|wo|has|have)n't, cannot, not, no, never, neither, longer, yet, ever, always, also, now, still,
  just, only, even, very, \w+ly, 100%, yes, as, to, by default, stays?, remains?, offers?, provides?, supports?,
  comes? with, available, lets, allows?, choose, options?, way, possible, product, project, agent, assistant, tool,
  app, software, platform, service, teams?, developers?, customers?, users?,
  companies, individuals, everything, whole, entire, full`;
const PLAN_NAME = words`(?:(?!(?:is|are|the|an?)\b)[\w-]+ ){1,2}(?:plans?|tiers?|editions?|licen[cs]e|customers)`;
/** "A fast, friendly …": any two words may stand between an article and the mention. */
const ADJECTIVES = /\b(?:an?|the|our)\s+(?:(?!or )[\w-]+,?\s+){1,2}$/i;
/** The last of several claims, as in "fast, private and …". An article after a comma describes what came before it. */
const EARLIER_CLAIMS = /^.*(?:,(?!\s*(?:an?|the|which|who)\b)|:|\band\b|\bor\b|&)/i;

const MENTION_AS_SUBJECT = /^\W*(?:(?:an?|the|our)\s+)?$/i;
const PREDICATE = /^\s*(?:[\w-]+ ){0,2}?(?:is|are|has been|remains) (.*)/i;
const FAVOURABLE = beginsWith`(?:\w+ )?${anyOf`available, supported, included, offered, possible, free, easy, simple, here,
  an option, yours, licen[cs]ed, perfect, ideal, enough, limited to, for, built in, provided, open to`}`;
const DENYING = beginsWith`not, no longer, unavailable, unsupported, discontinued`;
const PLAIN_SEQUEL = beginsWith`(?:[\w-]+ ){0,3}?${anyOf`for, with, on, in, under, since, and, or, that, which, up to, alternative, available,
  includ\w+, gives?, gets?, covers?, comes?, has, lets, offers?, allows?, provides?, supports?, runs?, keeps?, lasts, never expires,
  (?:does not|doesn't) (?:include|expire|require|need)`}, \d+, it(?! ain), to use, \w+ (?:today|now), [\w -]{0,30}(?:agent|assistant|tool)\W*$`;
const IN_NAME_ONLY = beginsWith`in (?:spirit|name)`;
const OTHERS_POSSESSION = beginsWith`(?:of|from) (?!our|the|charge|\d)`;
const ADVICE = endsIn`if you (?:\w+ ){1,2}(?:an?|the)`;

/**
 * Whether the clause has the plain shape of a statement about the product. The ways to mention a thing without having
 * it are endless ("skip the hassle of self-hosting"), so the words around it must be known ones, and the topic adds
 * its own as `lead`.
 */
export function isPlainStatement(mention: Mention, clause: Clause, lead: RegExp, evidence: Evidence): boolean {
  const { before, after } = clause;
  const claim = before.replace(ADJECTIVES, 'a ').replace(EARLIER_CLAIMS, '');
  if (hasOtherWords(claim, lead, evidence) || ADVICE.test(before)) return false;
  if (OTHERS_POSSESSION.test(after) && !evidence.ownName.test(after)) return false;
  return !IN_NAME_ONLY.test(after) && goesOnPlainly(mention, clause);
}

/** Where a sentence begins with the mention, what it goes on to say counts: "Free plans attract abuse." */
export function goesOnPlainly({ sentence }: Mention, { before, after }: Clause): boolean {
  if (!MENTION_AS_SUBJECT.test(before)) return true;
  const predicate = PREDICATE.exec(after)?.[1];
  if (predicate) return FAVOURABLE.test(predicate) || DENYING.test(predicate);
  const isHeadline = !sentence.text.endsWith('.');
  return isHeadline || PLAIN_SEQUEL.test(after) || (!/\w \w/.test(after.split(/[,:]/)[0] ?? '') && !/n't/.test(after));
}

export function hasOtherWords(text: string, allowed: RegExp, evidence: Evidence): boolean {
  return /\p{L}/u.test(
    [evidence.ownName, PLAN_NAME, allowed, PLAIN_LEAD].reduce((rest, known) => without(known, rest), text),
  );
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
