import { type Clause, clauseAround } from './clauses';
import { type Evidence, type Mention, textAfter } from './evidence';
import { hasNegation, type Polarity, polarityOf } from './negation';
import { anyOf, everywhere, words } from './patterns';
import { cellsOf, isAboutAnother, ownColumn } from './subject';

/** What a sentence does with a thing that it mentions. Only `yes` and `no` state anything about the product. */
export type Stance = Polarity | 'question' | 'hedged' | 'another' | 'unrelated';

/** What a stance means for a claim that the thing is so. */
export const OBJECTIONS: Record<Exclude<Stance, 'yes'>, string> = {
  no: 'The page says the opposite',
  unclear: 'The sentence does not clearly say yes or no',
  question: 'The quote is a question, not a statement',
  hedged: 'The sentence is about a plan, a condition or the past',
  another: "The sentence is about another product, or is somebody else's words",
  unrelated: 'The quote is not about this fact',
};

export interface StanceOptions {
  /** Whether a negation carries over these words. */
  reaches?: (between: string) => boolean;
  isTopic?: RegExp;
}

const NOT_YET = String.raw`soon, planned, roadmap, upcoming, in the works, in (?:development|progress), under (?:consideration|development), wait ?list,
  on (?:its|the) way, (?:is|are) (?:coming|next), coming (?:in|to|later|next), later this \w+, next (?:year|month|quarter|release|version|spring|summer|autumn|fall|winter),
  q[1-4], (?:some|one) ?day, eventually, in (?:the|a) future, tbd, todo`;
const UNSURE = String.raw`may, might, could, would, should, maybe, perhaps, possibly, probably, likely, if, whether, in theory, part(?:ial)?ly,
  formerly, previously, originally, until, will (?:be(?! used)|become|offer|support|launch|release|open|add|come|ship|cost|have|arrive|follow|run|work|start)`;
const HEDGE_BEFORE =
  words(String.raw`${NOT_YET}, ${UNSURE}, (?:plan|plans|planning|hope|hoping|intend|aim|aiming|expect|going|want|wants|like|try|trying) to,
  consider\w*, exploring, evaluating, working (?:on|towards?), thinking, wish\w*, imagine, suppose, pretend, vote for, request(?:ed|s)? for, was, were, had, once,
  (?<!(?:is|are|be|been|not|never|ever|n't|or|and|gets?) (?:\w+ )?)used to, almost, nearly, mostly, parts? of, some of, myths?, rumou?r\w*, misconception,
  alleged\w*, reportedly, claim\w*, says?, said, thinks?, believes?, assumes?, ask(?:s|ed)? (?:for|about), false, untrue, a lie, guarantee that, example, e\.g`);
const HEDGE_AFTER = words(`${NOT_YET}, ${UNSURE}, (?:is|are) (?:a myth|false|untrue|being considered), was, were`);
/** Conditions that leave the choice to the reader. */
const NO_HEDGE = words(
  String.raw`if (?:you(?:'d)? )?(?:like|want|prefer|wish|choose|need|needed)(?: to)?, (?:no|not?|n't) (?:\w+ )?(?:plans?|planning|going|intend) to`,
);
const HEDGED_SECTION = words(
  String.raw`${NOT_YET}, what's next, future, wish ?list, ideas, feature requests?, myths?, misconceptions, (?:old|previous|legacy) (?:pricing|plans)`,
);
const DENIED_SECTION = words(
  String.raw`not (?:\w+ )?(?:included|supported|available|offered), unsupported, non-goals, what (?:\w+ ){1,2}(?:is not|isn't|(?:do|does|can|will)(?: ?not|n't)|can't|won't|never), (?:not|never|n't)(?: \w+)?(?=:$)`,
);

const YES = anyOf('yes, yep, absolutely, of course, sure, true, included, available, supported, [✓✔✅☑]');
const NO =
  anyOf(String.raw`no, nope, never, none, false, absolutely not, not (?:yet|today|at all|at the moment|right now|any ?more|currently|available|supported|included|offered),
  no longer, unavailable, unsupported, discontinued, [✗✘✕×❌🚫]`);
const BARE_VERDICT = new RegExp(String.raw`^[^\w✓✔✅☑✗✘✕×❌🚫]*(?:(${YES})|(${NO}))\W*$`, 'iu');
const ANSWER = new RegExp(String.raw`^(?:A(?:nswer)?:)?\s*(?:(${YES})|(${NO}))\s*(?:$|[.,!;:—–-])`, 'iu');
const BARE_HEDGE = new RegExp(
  String.raw`^\W*(?:but |and )?(?:coming |on (?:the|our) |join the )?${anyOf(NOT_YET)}(?: \w+){0,2}\W*$`,
  'i',
);
const RETRACTION =
  /^\W*(?:just kidding|not really|(?:that|this)(?:'s| is| was) (?:not true|false|wrong|a myth|no longer)|wrong\W*$|we wish)/i;

export function isQuestion(text: string): boolean {
  return (
    /[?？]\W*$/.test(text.slice(-5)) ||
    /^(?:Q: )?(?:is|are|does|do|can|will) (?:i|you|it|there|my|we|this)\b[^.!]*$/i.test(text.slice(0, 200))
  );
}

/** Reads a mention in its sentence, under its headings and beside the sentences around it. */
export function stanceOn(mention: Mention, evidence: Evidence, options: StanceOptions = {}): Stance {
  const { sentence } = mention;
  const clause = clauseAround(mention, evidence);
  if (isAboutAnother(mention, clause, evidence, options.isTopic)) return 'another';
  if (isHedged(mention, clause)) return 'hedged';
  if (isQuestion(sentence.text)) {
    const asked = /^(?:Q: )?(?:is|are|does|do|can|will) (.*)/i.exec(clause.earlier + clause.before)?.[1];
    if (asked && /^[A-Z]/.test(asked) && !/^I\b/.test(asked) && !evidence.ownName.test(asked)) return 'another';
    return (!hasNegation(sentence.text) && verdictIn(ANSWER, sentence.next)) || 'question';
  }
  if (RETRACTION.test(sentence.next)) return 'unclear';

  const polarity = polarityOf(clause, options.reaches);
  const verdict = verdictBeside(mention, clause, evidence);
  if (verdict) return polarity === 'yes' ? verdict : 'unclear';
  return DENIED_SECTION.test(sentence.block.under.at(-1) ?? '') && polarity === 'yes' ? 'unclear' : polarity;
}

function isHedged({ sentence }: Mention, { earlier, before, after, later }: Clause): boolean {
  const plain = (text: string): string => text.replace(everywhere(NO_HEDGE), ' ');
  // "Windows (coming soon)" hedges Windows, and not the platforms listed before it.
  const label = after.includes(',') ? '' : (later.replace(/^\W+/, '').split(/[;()|.]/)[0] ?? '') || sentence.next;
  return (
    HEDGE_BEFORE.test(plain(before)) ||
    HEDGE_AFTER.test(plain(after)) ||
    BARE_HEDGE.test(earlier) ||
    (BARE_HEDGE.test(label) && (label !== sentence.next || !/[.!]$/.test(sentence.text))) ||
    /^\W*(?:if|when|once|suppose|imagine) (?!you\b)|^\W*(?:in the future|soon|next year|myth)\b/i.test(earlier) ||
    /^\[ \]|^☐/.test(sentence.text) ||
    sentence.block.under.slice(-2).some((heading) => heading.length < 60 && HEDGED_SECTION.test(heading))
  );
}

function verdictIn(pattern: RegExp, text: string): Polarity | undefined {
  const [match, yes] = pattern.exec(text) ?? [];
  if (match === undefined) return undefined;
  return yes ? 'yes' : 'no';
}

/** The answer to a label: "Open source: No", a table's cell, or the line below. */
function verdictBeside(mention: Mention, { after, later }: Clause, evidence: Evidence): Polarity | undefined {
  const { block, text, next } = mention.sentence;
  if (block.isRow && !text.slice(0, mention.start).includes('|') && text.includes('|')) {
    const own = ownColumn(mention, evidence);
    const cells = own > 0 ? cellsOf(text).slice(own, own + 1) : cellsOf(text).slice(1);
    const verdicts = new Set(cells.map((cell) => verdictIn(BARE_VERDICT, cell)));
    if (verdicts.size === 1 && !verdicts.has(undefined)) return [...verdicts][0];
    // A row may be a plan and its price, but a label beside empty cells says nothing.
    return own < 0 && cells.some((cell) => /\d/.test(cell)) ? undefined : 'unclear';
  }
  const rest = textAfter(mention);
  const label = /^[^:,]{0,30}:(.*)$/.exec(after)?.[1] ?? (after.includes(',') ? '' : later.split(/(?<=\))/)[0]);
  if (/[\w✗✘✕×❌✓✔✅]/u.test(rest) && /[:—–(-]|[✗✘✕×❌✓✔✅]/u.test(rest))
    return verdictIn(BARE_VERDICT, label ?? '') ?? verdictIn(BARE_VERDICT, rest);
  return /[.!]$/.test(text) ? undefined : verdictIn(BARE_VERDICT, next);
}
