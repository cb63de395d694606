import type { Autonomy } from '~/shared/facts';
import type { Evidence, Passage } from '../evidence';
import { goesOnPlainly } from '../frame';
import { anyOf, beginsWith, endsIn, words } from '../patterns';
import { objectionTo, statementsIn, type Topic } from '../statements';

const OVERSIGHT = anyOf`approval, permission, confirmation, sign-off, review, supervision, oversight, intervention,
  asking, input, ok, go-ahead, a human`;
const WITHOUT_OVERSIGHT = String.raw`without (?:\w+ ){0,3}?${OVERSIGHT}`;

const OTHER_AUTONOMY = beginsWith`vehicles?, cars?, driving, drones?, regions?, teams?, audited, owned, verified`;
const OF_PEOPLE = endsIn`(?:you|teams?|people|staff|users) (?:can |to )?\w+`;

const LEVELS: Record<Autonomy, Topic> = {
  autonomous: {
    cue: words`(?<!semi-)autonomous(?:ly)?,
      (?:on|by) (?:its own|itself|their own|themselves)(?! (?:servers?|hardware|machines?|data)), unattended,
      unsupervised, hands[- ](?:free|off), on autopilot, independently, ${WITHOUT_OVERSIGHT},
      no human (?:in the loop|\w+ (?:is )?(?:needed|required)|intervention)`,
    refine(stance, mention, clause) {
      if (OTHER_AUTONOMY.test(clause.after) || OF_PEOPLE.test(clause.before)) return 'unrelated';
      return stance === 'yes' && !goesOnPlainly(mention, clause) ? 'unclear' : stance;
    },
  },
  supervised: {
    cue: words`human[- ]in[- ]the[- ]loop, semi-autonomous,
      (?:never|nothing|no \w+|\w+n't|not) (?:[\w'-]+ ){0,8}?(?:${WITHOUT_OVERSIGHT}|(?:until|unless) you (?:approve|confirm|say)),
      (?:asks?|waits?|pauses?|stops?|checks?) (?:\w+ ){0,4}?(?:before|first|${OVERSIGHT}),
      (?:you|a human) (?:\w+ ){0,2}?(?:approves?|confirms?|signs? off),
      (?:your|human|user|explicit|manual) (?:approval|confirmation|sign-off|oversight),
      (?:requires?|needs?|for|with|after) approval,
      (?:approve|review|confirm)s? (?:each|every|all) (?:\w+ )?(?:step|action|change|command|edit|reply|message|draft)s?`,
    refine: (stance, _mention, { before }) => (endsIn`without`.test(before) ? 'unrelated' : stance),
  },
  assistant: {
    cue: words`assistant, assists?, co-?pilot, suggests?, suggestions, auto-?complet\w+, answers (?:\w+ )?questions,
      when(?:ever)? (?:you ask|asked|prompted), on (?:demand|request), helps you, ask (?:it|anything|questions),
      chat with`,
    refine: (stance, _mention, { before }) => (endsIn`than an?, beyond(?: an?)?`.test(before) ? 'unrelated' : stance),
  },
};

/** A passage that speaks of a more guarded or more able level does not show this one. */
const OUTRANKED_BY: Record<Autonomy, Autonomy[]> = {
  autonomous: ['supervised'],
  supervised: [],
  assistant: ['supervised', 'autonomous'],
};

export function objectionToAutonomy(level: Autonomy, passage: Passage, evidence: Evidence): string | null {
  const isShown = (other: Autonomy): boolean =>
    statementsIn(passage.sentences, LEVELS[other], evidence).some(({ stance }) => stance === 'yes');
  if (OUTRANKED_BY[level].some(isShown)) return 'The sentence describes another level of autonomy';
  return objectionTo(true, LEVELS[level], passage, evidence);
}
