import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editDistance } from './edit-distance';
import { createMarker } from './highlight';
import { matchText } from './match-text';
import { nthHighest } from './nth-highest';
import { COUNT, IN_NAME, joinMarks } from './postings';
import { compileSynonyms } from './query-words';
import { addDocument, analyseDocument, createTextIndex, removeDocument } from './text-index';
import { wordsContaining, wordsNear, wordsStartingWith } from './vocabulary';
import { normalise, stemOf } from './words';

const NO_SYNONYMS = compileSynonyms([]);

// Few pieces, so that random texts share words, prefixes and near misses.
const PIECES = [
  'plan',
  'Plant',
  'ner',
  'ing',
  's',
  'Map',
  'é',
  'ß',
  'Σ',
  'İ',
  '写',
  '作',
  'ツール',
  'C++',
  '.net',
  '4',
  '🙂',
];
const text = fc
  .array(fc.constantFrom(...PIECES, ' ', ' ', ' ', ' ', '-', ', ', '\n'), { maxLength: 12 })
  .map((pieces) => pieces.join(''));
const query = text.map((value) => normalise(value).trim()).filter(Boolean);
const document = fc.record({
  name: text,
  role: fc.option(text),
  tags: fc.array(text, { maxLength: 2 }),
  description: text,
});
const documents = fc.array(document, { minLength: 1, maxLength: 20 });

function indexOf(list) {
  const index = createTextIndex();
  for (const [slot, each] of list.entries()) addDocument(index, slot, each);
  return index;
}

function scoresOf(index, phrase, weighing) {
  const { slots, scores } = matchText(index, phrase, NO_SYNONYMS, weighing);
  return new Map([...slots].map((slot, place) => [slot, scores[place]]));
}

function naiveDistance(a, b) {
  const table = [...Array(a.length + 1)].map((_, i) => [...Array(b.length + 1)].map((_, j) => Math.max(i, j)));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const replaced = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : 99;
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, replaced, swapped);
    }
  }
  return table[a.length][b.length];
}

/** Scores one document by reading it, with no postings. It is told only which stems each query word stands for. */
function naiveScore(each, phrase, { weighing, variants }) {
  const { words, length } = analyseDocument(each);
  const marksOf = (stem) =>
    [...words].reduce((sum, [word, marks]) => (stemOf(word) === stem ? joinMarks(sum, marks) : sum), 0);
  const countOf = ({ stems, inNameOnly }) =>
    Math.min(
      ...stems
        .split(' ')
        .map(marksOf)
        .map((marks) => (inNameOnly && !(marks & IN_NAME) ? 0 : marks & COUNT)),
    );

  let score = 0;
  let coverage = 0;
  for (const [place, { rarity }] of weighing.words.entries()) {
    const variant = variants[place].find((candidate) => countOf(candidate) > 0);
    if (!variant) continue;
    const count = countOf(variant);
    coverage += rarity * variant.closeness;
    score +=
      (rarity * variant.closeness * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * length) / weighing.meanLength));
  }

  const name = normalise(each.name).trim();
  const bare = (value) => value.replace(/[^\p{L}\p{N}\p{M}+#]/gu, '');
  const weight = weighing.words.reduce((sum, { rarity }) => sum + rarity, 1);
  let bonus = 0;
  if (name === phrase) bonus = 2 ** 25;
  else if (name.includes(phrase)) bonus = weight * (name.startsWith(phrase) ? 60 : 30);
  else if (normalise(each.description).includes(phrase)) bonus = weight * 15;
  if (bare(name) && bare(name) === bare(phrase)) bonus += 2 ** 25;
  return bonus > 0 || (coverage > 0 && coverage >= weighing.floor) ? score + bonus : undefined;
}

describe('against a naive version', () => {
  test('finds the same documents with the same scores as reading each one', () => {
    const agrees = (list, phrase) => {
      const index = indexOf(list);
      const matches = matchText(index, phrase, NO_SYNONYMS);
      const scores = scoresOf(index, phrase);
      for (const [slot, each] of list.entries()) {
        const expected = naiveScore(each, phrase, matches);
        expect(scores.has(slot)).toBe(expected !== undefined);
        // The index drops each word's fraction.
        if (expected) expect(Math.abs(scores.get(slot) - expected)).toBeLessThanOrEqual(matches.variants.length);
      }
    };
    fc.assert(fc.property(documents, query, agrees), { numRuns: 300 });

    // Among many documents with one word in common, that word's list is looked into rather than read.
    const crowd = Array.from({ length: 200 }, (_, n) => ({ name: `n${n}`, role: null, tags: [], description: 'tool' }));
    const amidCrowd = (list, phrase) =>
      agrees([...crowd, ...list.map((each) => ({ ...each, role: 'tool' }))], `${phrase} tool`);
    fc.assert(fc.property(documents, query, amidCrowd), { numRuns: 30 });
  });

  test('finds every substring of a name or description, in any case', () => {
    const anyText = fc.oneof(text, fc.string({ unit: 'grapheme', maxLength: 12 }));
    const finds = (others, source, field, from, length, upper) => {
      const part = [...new Intl.Segmenter().segment(source)]
        .slice(from, from + length)
        .map(({ segment }) => segment)
        .join('');
      const phrase = normalise(upper && /^[ -~]*$/.test(part) ? part.toUpperCase() : part).trim();
      fc.pre(phrase !== '');
      const index = indexOf([{ name: 'x', role: null, tags: [], description: '', [field]: source }, ...others]);
      expect(scoresOf(index, phrase).has(0)).toBe(true);
    };
    const field = fc.constantFrom('name', 'description');
    const length = fc.integer({ min: 1, max: 14 });
    fc.assert(fc.property(documents, anyText, field, fc.nat(6), length, fc.boolean(), finds), { numRuns: 300 });
  });

  test('picks the nth highest score as a full sort does', () => {
    const agrees = (scores, n) => nthHighest(scores, n) === (scores.toSorted((a, b) => b - a)[n - 1] ?? 0);
    const scores = fc.array(fc.nat(30), { maxLength: 80, size: 'max' });
    fc.assert(fc.property(scores, fc.integer({ min: 1, max: 12 }), agrees), { numRuns: 500 });
  });

  test('measures edits as the full table does', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 7 });
    const agrees = (a, b, most) => editDistance(a, b, most) === Math.min(naiveDistance(a, b), most + 1);
    fc.assert(fc.property(word, word, fc.nat(3), agrees), { numRuns: 2000 });
  });

  test('looks words up by prefix, part and spelling as a scan of all words does', () => {
    const word = fc.string({ unit: fc.constantFrom(...'aabbcdefg'), minLength: 3, maxLength: 6 });
    const agrees = (words, wanted) => {
      const { vocabulary } = indexOf([{ name: '', role: null, tags: [], description: words.join(' ') }]);
      const texts = (found) => found.map((each) => each.text).sort();
      const scan = (fits) => words.filter(fits).sort();
      expect(texts(wordsStartingWith(vocabulary, wanted))).toEqual(scan((each) => each.startsWith(wanted)));
      expect(texts(wordsContaining(vocabulary, wanted))).toEqual(scan((each) => each.includes(wanted)));
      for (const edits of [1, 2, 3]) {
        const isNear = (each) => each !== wanted && naiveDistance(each, wanted) <= edits;
        expect(texts(wordsNear(vocabulary, wanted, edits))).toEqual(scan(isNear));
      }
    };
    fc.assert(fc.property(fc.uniqueArray(word, { minLength: 30, maxLength: 60 }), word, agrees));
  });
});

describe('as documents come and go', () => {
  test('a spelling that was asked for a moment ago is found as the words now are', () => {
    const index = indexOf([]);
    const document = { name: 'Quill', role: null, tags: [], description: '' };
    const near = () => wordsNear(index.vocabulary, 'quilt', 1).map(({ text }) => text);
    expect(near()).toEqual([]);
    addDocument(index, 0, document);
    expect(near()).toEqual(['quill']);
    removeDocument(index, 0, document);
    expect(near()).toEqual([]);
  });

  test('answers as an index that only ever held the final documents', () => {
    const agrees = (first, edits, phrase) => {
      const index = indexOf(first);
      const list = [...first];
      for (const [place, replacement] of edits) {
        const slot = place % list.length;
        removeDocument(index, slot, list[slot]);
        addDocument(index, slot, replacement);
        list[slot] = replacement;
      }
      expect(scoresOf(index, phrase)).toEqual(scoresOf(indexOf(list), phrase));
    };
    fc.assert(fc.property(documents, fc.array(fc.tuple(fc.nat(), document)), query, agrees));
  });

  test('keeps nothing of a removed document', () => {
    const empties = (list) => {
      const index = indexOf(list);
      for (const [slot, each] of list.entries()) removeDocument(index, slot, each);
      const { words, terms, byTrigram, byLength } = index.vocabulary;
      expect([index.size, index.totalLength, words.size, terms.size, byTrigram.size]).toEqual([0, 0, 0, 0, 0]);
      expect(index.sieve.bits.some(Boolean)).toBe(false);
      expect([...byLength.values()].flatMap((sameLength) => sameLength.words)).toEqual([]);
    };
    fc.assert(fc.property(documents, empties));
  });

  test('an earlier weighing keeps every score as it was', () => {
    const holds = (first, added, phrase) => {
      const { weighing } = matchText(indexOf(first), phrase, NO_SYNONYMS);
      const later = scoresOf(indexOf([...first, ...added]), phrase, weighing);
      for (const [slot, score] of scoresOf(indexOf(first), phrase)) expect(later.get(slot)).toBe(score);
    };
    fc.assert(fc.property(documents, documents, query, holds), { numRuns: 300 });
  });
});

describe('highlights', () => {
  const markerFor = (description, phrase) => {
    const index = indexOf([{ name: 'x', role: null, tags: [], description }]);
    return createMarker(phrase, matchText(index, phrase, NO_SYNONYMS).variants);
  };
  const shown = (description, phrase, length) =>
    markerFor(description, phrase)(description, length)
      .map((piece) => (piece.match ? `[${piece.text}]` : piece.text))
      .join('');

  test.each([
    ['Reviews pull requests', 'reviewing request', '[Reviews] pull [requests]'],
    ['Straße zur Crème brûlée', 'creme', 'Straße zur [Crème] brûlée'],
    ['Built on LangGraph', 'langraph', 'Built on [LangGraph]'],
    ['Built on LangGraph', 'graph maker', 'Built on Lang[Graph]'],
    ['Unscripted', 'crip', 'Uns[crip]ted'],
    ['智能写作助手', '写作', '智能[写作]助手'],
  ])('marks %s for %s', (description, phrase, expected) => {
    expect(shown(description, phrase)).toBe(expected);
  });

  test('a snippet moves to the match and ends between words', () => {
    const snippet = shown(`${'Lorem ipsum. '.repeat(20)}It sorts invoices. ${'Dolor sit. '.repeat(20)}`, 'invoice', 80);
    expect(snippet).toMatch(/^…(Lorem|ipsum).* \[invoices\]\. .*(Dolor|sit\.)…$/);
    expect(snippet.length).toBeLessThan(86);
  });

  test('the pieces put together are the text', () => {
    const whole = (description, phrase) => {
      const pieces = markerFor(description, phrase)(description).map((piece) => piece.text);
      expect(pieces.join('')).toBe(description.replace(/\s+/g, ' ').trim());
      expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
    };
    fc.assert(fc.property(text, query, whole), { numRuns: 300 });
  });
});
