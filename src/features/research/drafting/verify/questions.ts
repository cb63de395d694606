import type { Plan } from '~/shared/domain/catalog/agent';
import type { FactName } from '~/shared/domain/catalog/facts';
import { truncate } from '~/shared/lib/text';
import type { Evidence, Passage } from './evidence';
import { moneyIn } from './money';
import type { ProvenClaim } from './prove-claims';

/** A multiple-choice question about a page. The judge is not told which answer the draft gave. */
export interface Question {
  /** What the judge reads. All of it may come from the page. */
  material: Record<string, unknown>;
  ask: string;
  /** Each answer's meaning, by its name, beginning with those that state a fact. A reviewer reads the one that was given. */
  answers: Record<string, string>;
  confirming: string;
}

type Wording = Pick<Question, 'ask' | 'answers'>;

const PLANNED = { planned: 'it is only planned, asked about or a thing of the past' };
const SILENT = { not_stated: 'the words are about something else' };

/** Each wrong answer is a way in which a true quote misleads. A yes confirms by the first answer, and a no by the second. */
function wordingOf(name: FactName, product: string, value: string): Wording {
  const inUse = (relation: string, otherKind: string): Wording => ({
    ask: `What do the marked words say about ${product} and ${value}?`,
    answers: {
      supported: `${product} ${relation} ${value}`,
      not_supported: `${product} does not support ${value}, or not all of them`,
      competitor: `${product} is compared with ${value}, or is an alternative`,
      other_kind: otherKind,
      ...PLANNED,
      other_mention: `${value} is mentioned for another reason`,
    },
  });
  const wordings: Record<FactName, Wording> = {
    starting_price: {
      ask: `What is ${value} in the marked words?`,
      answers: {
        lowest_price: `the price of ${product}, or of its cheapest paid plan`,
        dearer_plan: `the price of a dearer plan, while ${product} has a cheaper paid one`,
        other_product: 'the price of a competitor, an add-on or another product',
        not_a_price: 'a saving, a credit, a former price or another sum',
      },
    },
    free_tier: {
      ask: `What do the marked words say about using ${product} for free?`,
      answers: {
        free: `${product} is free, or has a free plan with no time limit`,
        paid_only: `${product} has no free plan`,
        trial: 'there is a free trial or demo, or an invitation to try it',
        other_thing: `something other than ${product} is free`,
        ...PLANNED,
        ...SILENT,
      },
    },
    open_source: {
      ask: `What do the marked words say about the source code of ${product}?`,
      answers: {
        open_source: `${product} itself is open source`,
        closed_source: `${product} is proprietary or not open source`,
        restricted: 'its code is public, but its licence restricts who may use or sell it',
        other_thing: 'something else is open source, such as models, a part or another product',
        ...PLANNED,
        ...SILENT,
      },
    },
    licence: {
      ask: `What is under the licence ${value}, by the marked words?`,
      answers: {
        the_product: `${product} itself is under this licence`,
        restricted: 'restrictions are added to this licence',
        other_thing: 'the licence is that of a part, a dependency or another product',
        ...PLANNED,
        ...SILENT,
      },
    },
    self_hosted: {
      ask: `What do the marked words say about where ${product} runs?`,
      answers: {
        self_hosted: `customers can run ${product} on their own machines or servers`,
        cloud_only: `${product} cannot be self-hosted`,
        other_thing: `something other than ${product} is self-hosted`,
        ...PLANNED,
        ...SILENT,
      },
    },
    platforms: inUse('is available on', `${product} only connects to ${value} or takes data from there`),
    models: inUse('uses or can use the AI models', `${value} names no AI model and no maker of one`),
    protocols: inUse('supports', `${value} names no protocol by which programs talk to each other`),
    trains_on_user_data: {
      ask: `Do the marked words say whether the maker of ${product} trains AI models on its customers' data?`,
      answers: {
        trains: "the maker trains its models on customers' data",
        does_not_train: "the maker promises not to train models on customers' data",
        depends: 'it may, or it depends on the plan',
        other_party: 'the words are about what customers or other companies do',
        ...SILENT,
      },
    },
    autonomy: {
      ask: `What do the marked words say about how independently ${product} acts?`,
      answers: {
        assistant: `${product} only suggests or answers, and the person acts`,
        supervised: `${product} acts, but a person approves its actions`,
        autonomous: `${product} carries out tasks on its own`,
        one_feature: `the words are about one feature or step, and the text shows that ${product} also acts otherwise`,
        ...SILENT,
      },
    },
  };
  return wordings[name];
}

export function factQuestion({ name, value, passage }: ProvenClaim, product: string, evidence: Evidence): Question {
  const written = [value].flat().join(', ');
  const wording = wordingOf(name, product, written);
  const [yes = '', no = ''] = Object.keys(wording.answers);
  const lower = name === 'starting_price' ? lowerPrices(written, evidence) : [];
  return {
    material: { product, ...inContext(passage), ...(lower.length > 0 && { elsewhere_on_the_site: lower }) },
    ...wording,
    confirming: name === 'autonomy' ? written : value === false ? no : yes,
  };
}

function inContext({ under, before, text, after, isOtherVoice }: Passage): Question['material'] {
  const unmarked = (words: string): string => words.replace(/[⟦⟧]/g, '');
  return {
    ...(under.length > 0 && { headings: under }),
    ...(isOtherVoice && { part_of: 'a testimonial or comment' }),
    text: `${unmarked(before)}⟦${unmarked(text)}⟧${unmarked(after)}`,
  };
}

const MAX_LOWER_PRICES = 3;
const AROUND_A_PRICE = 60;

/** A true quote of the dearest plan is no starting price, and the cheaper plan may stand far from it. */
function lowerPrices(value: string, { pages }: Evidence): string[] {
  const [price] = moneyIn(value);
  const lower = pages.flatMap(({ text }) =>
    moneyIn(text.replaceAll('\n', ' '))
      .filter(({ currency, period }) => currency === price?.currency && period === price.period)
      .filter(({ amount }) => amount > 0 && amount < (price?.amount ?? 0))
      .map(({ start, end }) => text.slice(Math.max(0, start - AROUND_A_PRICE), end + AROUND_A_PRICE)),
  );
  return [...new Set(lower)].slice(0, MAX_LOWER_PRICES);
}

export const nameQuestion = (title: string, mention: Passage): Question => ({
  material: { page_title: truncate(title, 200), ...inContext(mention) },
  ask: 'What do the marked words name?',
  answers: {
    the_product: 'the product that this page presents',
    other_thing: 'a competitor, a customer, a feature or something else',
  },
  confirming: 'the_product',
});

const PLAN_MEANINGS: Record<Plan, string> = {
  Free: 'is free, with no paid plan',
  Freemium: 'has both a free plan and paid plans',
  Monthly: 'can be paid for by the month',
  Annual: 'can be paid for by the year',
  'One-time Payment': 'can be bought with one payment',
  'Pay-as-you-go': 'is paid for by use',
  'Custom Plan': 'has prices on request',
};
const ABOUT_PAYING = /[$€£¥₹元]|\b(?:free|open.source|pric|pay|paid|bill|subscri|lifetime|sales|quote|USD|EUR)/i;
const PRICING_LINES = { count: 12, length: 120 };

/** A plan has no quote, so the judge reads the lines about paying, the pricing page's first. Without any there is no question. */
export function planQuestion(plan: Plan, product: string, { pages }: Evidence): Question | undefined {
  const lines = pages
    .toReversed()
    .flatMap(({ blocks }) => blocks.filter(({ region }) => region !== 'margin'))
    .flatMap(({ text }) => {
      const at = text.search(ABOUT_PAYING);
      const start = Math.max(0, at - PRICING_LINES.length / 2);
      return at < 0 ? [] : text.slice(start, start + PRICING_LINES.length);
    });
  if (lines.length === 0) return undefined;
  return {
    material: { product, lines: [...new Set(lines)].slice(0, PRICING_LINES.count) },
    ask: `Do these lines show that ${product} ${PLAN_MEANINGS[plan]}?`,
    answers: {
      shown: `${product} ${PLAN_MEANINGS[plan]}`,
      otherwise: `${product} is paid for in another way`,
      not_stated: `the page does not say how ${product} is paid for`,
    },
    confirming: 'shown',
  };
}
