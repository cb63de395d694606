import type { Vector } from '~/platform/embeddings/vector';
import type { FlagKind } from '~/shared/domain/catalog/flag';
import { foldText } from '~/shared/lib/text';
import { hostOf } from '~/shared/lib/url';
import { basisOfSubject, type Examined, type Finding } from './finding';
import type { Compare, Resemblance } from './resemblance';
import { FLAGGED_SUBJECTS, type FlaggedSubject, OTHER_TRADES, SOFTWARE, SOFTWARE_WORDS, TRADE_WORDS } from './subjects';

/** A description says what it is about early on, and a long one mentions anything in passing. */
const READ_LENGTH = 600;
const WORDS_QUOTED = 3;

/** How close to an example, and how much closer than to any near miss, the model must find a description. */
const NEEDED = {
  despiteInnocentWords: { closeness: 0.45, lead: 0.1 },
  withHints: { closeness: 0.45, lead: 0.06 },
  withoutWords: { closeness: 0.6, lead: 0.15 },
  offTopic: { closeness: 0.35, lead: 0.1 },
  /** The other way round: for an opposite to outweigh a sure word. */
  toClear: { closeness: 0.45, lead: 0.1 },
  /** For a listing's stored vector, which its name and tags blur, to earn its description a reading. */
  toBeRead: { closeness: 0.4, lead: 0 },
};

const meets = (found: Resemblance, { closeness, lead }: typeof NEEDED.toClear): boolean =>
  found.closeness >= closeness && found.lead >= lead;

interface Cues {
  subject: FlaggedSubject;
  words: string[];
  /** Whether the words would settle it alone. */
  isSure: boolean;
  isInnocent: boolean;
}

/** What a listing's words say, before any model is asked. */
export interface SubjectWording {
  /** Only for the subjects that it touches. */
  cues: Cues[];
  namesSoftware: boolean;
}

/** What the model reads. The name is left out, since a squatter keeps the name of the product that was there before. */
export const textToJudge = ({ name, description }: Examined): string => description.slice(0, READ_LENGTH) || name;

export function readWording({ name, role, tags, description, run_url }: Examined): SubjectWording {
  const said = foldText([role ?? '', ...tags, description.slice(0, READ_LENGTH)].join('\n'));
  const text = `${foldText(name)}\n${said}`;
  const host = hostOf(run_url ?? '');
  const cues = FLAGGED_SUBJECTS.flatMap((subject): Cues | [] => {
    const sure = [...subject.sure.all(text), ...(subject.inHost?.test(host) ? [host] : [])];
    const hints = subject.hints.all(text).filter((hint) => !sure.some((phrase) => phrase.includes(hint)));
    const words = [...new Set([...sure, ...hints])];
    if (words.length === 0) return [];
    const isSure = sure.length > 0 || subject.hints.count(text) >= subject.hintsNeeded;
    return { subject, words, isSure, isInnocent: soundsInnocent(subject, text, foldText(description)) };
  });
  // A few words say too little to call a listing off topic.
  return { cues, namesSoftware: description.length < 30 || SOFTWARE_WORDS.isIn(said) };
}

function soundsInnocent({ sure, innocent, innocentAhead }: FlaggedSubject, text: string, description: string): boolean {
  if (innocent.isIn(text)) return true;
  const [first] = sure.all(description.slice(0, READ_LENGTH));
  return !!first && !!innocentAhead?.isIn(description.slice(0, description.indexOf(first)));
}

/** Reading every description would take minutes, so the model gets those that words or a stored vector point to. */
export function isWorthReading(
  { cues, namesSoftware }: SubjectWording,
  stored: Vector | undefined,
  compare: Compare,
): boolean {
  if (cues.length > 0 || !namesSoftware) return true;
  return (
    !!stored &&
    FLAGGED_SUBJECTS.some((subject) => meets(resemblanceTo(subject, { vector: stored, compare }), NEEDED.toBeRead))
  );
}

export interface Meaning {
  /** Of `textToJudge`. */
  vector: Vector;
  compare: Compare;
}

const resemblanceTo = (
  { examples, opposites, nearMisses }: FlaggedSubject,
  { vector, compare }: Meaning,
): Resemblance => compare(vector, examples, [...opposites, ...nearMisses]);

/** Whether a listing is adult, gambling, parked or off topic. It is at most one of them. */
export function judgeSubject(listing: Examined, wording: SubjectWording, meaning?: Meaning): Finding | undefined {
  const finding = (kind: FlagKind, reason: string): Finding => ({
    agent_id: listing.id,
    kind,
    reason,
    basis: basisOfSubject(listing),
  });
  if (listing.health === 'taken_over') {
    const reason = listing.health_reason ?? 'Its site has been taken over.';
    return finding(
      /gambling/i.test(reason) ? 'gambling' : /adult content/i.test(reason) ? 'adult' : 'parked',
      `The last check found: ${reason}`,
    );
  }

  for (const subject of FLAGGED_SUBJECTS) {
    const cues = wording.cues.find((found) => found.subject === subject);
    if (isAbout(subject, cues, meaning))
      return finding(subject.kind, evidence(cues, meaning && resemblanceTo(subject, meaning)));
  }

  // Somebody who knows the product has vouched for it, which outweighs a resemblance.
  if (wording.namesSoftware || listing.verified_maker || listing.editors_pick) return undefined;
  const reason = offTopicEvidence(listing, meaning);
  return reason ? finding('off_topic', `It names no software. ${reason}`) : undefined;
}

function offTopicEvidence(listing: Examined, meaning: Meaning | undefined): string | undefined {
  const text = foldText(textToJudge(listing));
  // "Reviews contracts for law firms" serves the trade, and is not in it.
  const [itself = '', ...customers] = text.split(/\bfor\b/);
  if (TRADE_WORDS.isIn(customers.join(' ')) && !TRADE_WORDS.isIn(itself)) return undefined;

  const trade = meaning?.compare(meaning.vector, OTHER_TRADES, SOFTWARE);
  if (trade && meets(trade, NEEDED.offTopic)) return evidence(undefined, trade);
  const [word] = /platform|solution|system/.test(text) ? [] : TRADE_WORDS.all(itself);
  return word && (!trade || trade.lead > 0) ? `It says “${word}”.` : undefined;
}

function isAbout(subject: FlaggedSubject, cues: Cues | undefined, meaning: Meaning | undefined): boolean {
  if (!meaning) return !!cues?.isSure && !cues.isInnocent;
  const resemblance = resemblanceTo(subject, meaning);
  if (!cues) return meets(resemblance, NEEDED.withoutWords);
  if (cues.isInnocent) return meets(resemblance, NEEDED.despiteInnocentWords);
  if (!cues.isSure) return meets(resemblance, NEEDED.withHints);
  return !meets(meaning.compare(meaning.vector, subject.opposites, subject.examples), NEEDED.toClear);
}

function evidence(cues: Cues | undefined, resemblance: Resemblance | undefined): string {
  const quoted = cues?.words.slice(0, WORDS_QUOTED).map((word) => `“${word}”`);
  const isClose = resemblance && (!cues || meets(resemblance, NEEDED.withHints));
  return [quoted && `It says ${quoted.join(', ')}.`, isClose && `It reads like “${resemblance.example}”.`]
    .filter(Boolean)
    .join(' ');
}
