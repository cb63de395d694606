import type { Autonomy } from '~/shared/facts';
import { isSaidOfProduct, PRODUCT_NOUN, withoutSelfDescription, withPronoun } from '../actor';
import type { Clause } from '../clauses';
import { type Evidence, type Mention, type Passage, textOf } from '../evidence';
import { isPlainStatement } from '../frame';
import { anyOf, beginsWith, endsIn, words } from '../patterns';
import { FUNCTION_WORD } from '../plain-words';
import { isQuestion } from '../stance';
import { objectionTo, pagesSay, type Topic } from '../statements';

const OVERSIGHT = anyOf`approvals?, permission, confirmation, sign-off, review, supervision, oversight, intervention,
  asking, input, ok, okay, go-ahead, say-so, involvement, hand-?holding, a (?:human|person), you lifting a finger`;
const WITHOUT_OVERSIGHT = String.raw`without (?:\w+ ){0,3}?${OVERSIGHT}`;
const APPROVES = anyOf`approves?, confirms?, accepts?, signs? off(?: on)?, says? (?:so|go|yes), gives? the \w+`;
/** What an agent does, and a person may be asked to approve. */
const DEED = anyOf`steps?, actions?, changes?, commands?, edits?, diffs?, repl(?:y|ies), responses?, messages?,
  e-?mails?, drafts?, posts?, payments?, purchases?, transactions?, entr(?:y|ies), (?:tool )?calls?, plans?, fix(?:es)?,
  pull requests?, deploy(?:ment)?s?, operations?, decisions?, tasks?, tickets?`;
const APPROVAL = '(?:(?:your|human|user|explicit|manual) ){0,2}(?:approval|confirmation|sign-off)(?! from)';
const UNTIL_APPROVED = String.raw`(?:until|unless|before) (?:you|a human)(?: have|'ve)? (?:\w+ (?:and )?)?(?:${APPROVES}|approved)`;
const WHAT_IS_APPROVED = String.raw` (?:each|every|all|it|them|before|what)\b| (?:the |its |any )?${DEED}|\W*$|,`;
/** Not "on its own servers". */
const NO_NOUN_FOLLOWS = String.raw`(?! (?!(?:${FUNCTION_WORD}|until|around|overnight|while|end)\b)\w)`;

const A_DEED = beginsWith`nothing, everything,
  (?:(?:every|each|all|any|no|the|its) )?(?:[\w-]+ )?${DEED}(?! (?:to|for|of|from) )`;
const ASKING = beginsWith`(?:just )?ask (?:(?:an? |any |your )?questions?|anything)(?! (?:in|on|at)\b)`;
const APPROVER = beginsWith`you, an? (?:human|person), (?:with |built-in )?human[- ]in[- ]the[- ]loop, approve, review,
  confirm`;
const OF_PEOPLE = words`(?:you|teams?|people|staff|users|students|employees) (?:can |(?:\w+ ){0,2}to )?(?:\w+ ){1,2}$`;
/** Every program updates itself and asks for the microphone, whatever its autonomy. */
const HOUSEKEEPING = words`(?:updates|installs) (?:by )?itself, microphone, camera, cookies,
  (?:sell|shar|collect|train|charg|renew)\w* (?:on )?(?:you|your|personal)`;
/** "It flags code merged without review", "loans that need approval". */
const OF_ITS_OBJECT = endsIn`it \w+s (?:\w+ ){0,3}(?:\w+ed|made|that|which|where it)`;
const DOES_THE_WORK = beginsWith`(?:[\w-]+,? ){0,3}?${PRODUCT_NOUN}, mode, execution, operation`;
const NOT_AS_A_RULE = endsIn`without, can, optionally, the`;
const ACTS_TOO = words`automatically,
  (?<=(?:,|and|then) )(?!(?:answer|explain|suggest|summari[sz]e|cite|show|leave)s)\w+s (?:it|them|the|your)`;
const OUTGROWN = words`than, beyond, (?:not|\w+n't) just`;
const INTRODUCING = words`meet, hire, introducing, first, world's, deploy, an?`;

/** "Autonomous" must describe the product, and any other cue something that the product does. */
function isOfProduct(mention: Mention, clause: Clause, evidence: Evidence, others: RegExp[] = []): boolean {
  const { earlier, before, after } = clause;
  const cue = textOf(mention);
  if (HOUSEKEEPING.test(before + cue + after)) return false;
  if (!/autonomous$/i.test(cue)) {
    const isOfObject = OF_ITS_OBJECT.test(withoutSelfDescription(withPronoun(before, evidence)));
    return !isOfObject && isSaidOfProduct(earlier + before + cue + (/^ \w+/.exec(after) ?? ''), evidence, others);
  }
  const describes = !/^ (?!and\b|by\b|from\b)\w/.test(after) || DOES_THE_WORK.test(after);
  return describes && (isQuestion(mention.sentence.text) || isPlainStatement(mention, clause, INTRODUCING, evidence));
}

const LEVELS: Record<Autonomy, Topic> = {
  autonomous: {
    cue: words`(?<!semi-)autonomous(?:ly)?, unattended, unsupervised, hands[- ]off, on autopilot,
      (?:(?<!stands )on (?:its|their) own|by (?:itself|themselves))${NO_NOUN_FOLLOWS},
      independently(?! \w+ed| of), ${WITHOUT_OVERSIGHT},
      (?:no|zero) human (?:in the loop|\w+ (?:is )?(?:needed|required)|intervention|input|involvement|oversight),
      no (?:approvals?|supervision) (?:needed|required|steps?)`,
    refine: (stance, mention, clause, evidence) =>
      isOfProduct(mention, clause, evidence, [A_DEED]) && !OF_PEOPLE.test(clause.before) ? stance : 'unrelated',
  },
  supervised: {
    cue: words`human[- ]in[- ]the[- ]loop, semi-autonomous,
      (?:never|nothing|no \w+|\w+n't|not) (?:[\w'-]+ ){0,8}?(?:${WITHOUT_OVERSIGHT}|${UNTIL_APPROVED}),
      (?:asks?(?: you)?|checks? (?:in|with you)) (?:before|first),
      (?:must be|is|are) (?:approved|confirmed) by (?:you|a human),
      (?:asks?|waits?|pauses?|stops?) (?:\w+ ){0,4}?(?:${APPROVES}|(?!input|a )${OVERSIGHT}),
      (?:you|a human|a person|someone on your team) (?:\w+ ){0,3}?${APPROVES}(?=${WHAT_IS_APPROVED}),
      (?:requires?|needs?|requests?|seeks?|gets(?= your)|for(?= your| human)|you for|with|after|pending) ${APPROVAL},
      (?:approve|review|confirm) (?:or \w+ )?(?:each|every|all) (?:\w+ )?${DEED}`,
    refine: (stance, mention, clause, evidence) =>
      isOfProduct(mention, clause, evidence, [A_DEED, APPROVER]) && !NOT_AS_A_RULE.test(clause.before)
        ? stance
        : 'unrelated',
  },
  // Products of every level call themselves assistants, so the word alone shows nothing.
  assistant: {
    cue: words`(?:assistant|co-?pilot) that (?:helps|assists), suggests,
      (?:offers|makes|gives|shows) (?:\w+ ){0,2}suggestions, auto-?completes, answers (?:\w+ ){0,2}questions,
      when(?:ever)? (?:you ask|asked|prompted), (?:responds|replies) (?:only )?to your (?:prompts|questions|requests),
      ask (?:\w+ ){1,3}(?:anything|questions?),
      ask (?:\w+ )?(?:anything|questions?|to (?:explain|summari[sz]e|rewrite))`,
    refine: (stance, mention, clause, evidence) =>
      isOfProduct(mention, clause, evidence, [ASKING]) &&
      !OUTGROWN.test(clause.earlier + clause.before) &&
      !ACTS_TOO.test(clause.after + clause.later)
        ? stance
        : 'unrelated',
  },
};

/** Pages that speak of a more guarded or more able level do not show this one. */
const OUTRANKED_BY: Record<Autonomy, Autonomy[]> = {
  autonomous: ['supervised'],
  supervised: [],
  assistant: ['supervised', 'autonomous'],
};

export function objectionToAutonomy(level: Autonomy, passage: Passage, evidence: Evidence): string | null {
  if (OUTRANKED_BY[level].some((other) => pagesSay('yes', LEVELS[other], evidence)))
    return 'The page describes another level of autonomy';
  return objectionTo(true, LEVELS[level], passage, evidence);
}
