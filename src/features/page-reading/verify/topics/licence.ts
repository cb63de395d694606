import { PRODUCT_NOUN, withPronoun } from '../actor';
import type { Clause } from '../clauses';
import { type Evidence, type Mention, textOf } from '../evidence';
import { belongsToAnother } from '../frame';
import { KNOWN } from '../known-names';
import { PLAN_WORD } from '../other-names';
import { anyOf, endsIn, exactly, words } from '../patterns';
import { hasOtherWords } from '../plain-words';

const LICENCE = words`licen[cs]\w+`;
const PAID_FOR = exactly`(?:${PLAN_WORD}|site|seat|user|annual|perpetual)(?: licen[cs]e)?`;

/** All that may lead up to the product's own licence. Any other word may name a part of it, or something it handles. */
const GRANTING = words`licen[cs]\w+, under, terms, conditions, of, in, on git\w+, releas\w+, publish\w*, ship\w*,
  (?:re)?distribut\w+, provided, offered, made, (?:covered|governed) by, uses?, carries, may, copy, modify, fork, and,
  or, free, open[- ]?sourced?, open, source, code(?:base)?, repo(?:sitory)?, core, it (?:server|cli), copyleft,
  for (?:commercial|personal|any) use, (?:dedicated|released) (?:in)?to the public domain, work, use of, subject to,
  issued, chose, permissive, gnu, dual, relicensed, (?:moved|switched|changed) from .{1,30} to,
  (?:is|as) (?:an?|the) (?:[\w-]+ ){0,3}${PRODUCT_NOUN}`;
/** A clause that hangs on the words before it: "a parser, released under", "a parser (MIT)". */
const NEW_START =
  /^.*(?:[;·•]|[,:](?= (?:its?|we|you|the|this|our|all)\b)|\b(?:but|and)\b(?= (?:it|is|we|the|our|released|licen[cs]ed|distributed)\b))/i;
const COPYRIGHT = /^(?:\W*|it )(?:©|copyright).{0,60}?(?:[,.] $| (?=under |released |licen[cs]ed |open source ))/i;

const LICENCE_BEFORE = endsIn`(?:under|licen[cs]e(?: is)?|open[- ]source)\W*(?:(?:the|an?|terms|of|permissive|gnu) )*`;
const REST_OF_NAME =
  /^(?:[\s,-]*(?:v?\d[\d.]*|\d-clause|version|only|or[- ]later|open[- ]source|licen[cs]\w+)(?!\w))*/i;
/** What follows must not be the thing that is licensed, as in "MIT-licensed icons", unless it is the product. */
const PLAIN_SEQUEL = new RegExp(
  String.raw`^\s*(?:$|[^\w\s:]|${anyOf`and, or, with, so, see, copyright, since, on, which,
    for (?:it|every\w+|all|any\w*|personal|commercial),
    (?:[\w-]+ ){0,2}(?:${PRODUCT_NOUN}|project|alternative|framework)(?<!s)`}\b)`,
  'i',
);

/** Whether the sentence gives this as the licence of the product itself. */
export function isOwnLicence(mention: Mention, clause: Clause, evidence: Evidence): boolean {
  const { earlier, before, after } = clause;
  const name = textOf(mention);
  const lead = withPronoun(earlier + before, evidence)
    .replace(COPYRIGHT, '')
    .replace(NEW_START, '');
  const [restOfName = ''] = REST_OF_NAME.exec(after) ?? [];
  const sequel = withPronoun(after.slice(restOfName.length), evidence);
  if (PAID_FOR.test(name) || belongsToAnother(mention, clause, GRANTING, evidence, KNOWN.licence)) return false;
  if (hasOtherWords(lead, GRANTING, evidence) || !PLAIN_SEQUEL.test(sequel)) return false;

  // "MIT" is also a university, so a name that is not only a licence's must stand beside a word that says so.
  return (
    KNOWN.licence.test(name) ||
    LICENCE.test(name + restOfName) ||
    LICENCE_BEFORE.test(lead) ||
    (LICENCE.test(mention.sentence.block.under.at(-1) ?? '') && lead.trim() === '')
  );
}
