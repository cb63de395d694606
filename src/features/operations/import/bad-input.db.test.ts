import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IMPORT_FIELDS } from '~/shared/domain/operations/import-schemas';
import { AppError } from '~/shared/lib/errors';
import { testContext, testOnce } from '~tests/support/context';
import { importText, workbookOf } from '~tests/support/lists';

/** Either every row is accounted for, or the file is refused with a message of ours. */
async function expectHandled(ctx, name, content, preserve = false) {
  const outcome = await importText(ctx, name, content, { preserve }).catch((error) => error);
  if (outcome instanceof AppError) expect(outcome.status).toBeLessThan(500);
  else if (outcome instanceof Error) throw outcome;
  else expect(outcome.created + outcome.duplicates + outcome.rejected.length).toBe(outcome.rows);
}

const AWKWARD = [
  '\0',
  '\ud800',
  '\udfff',
  '\ufeff',
  '\u202e',
  '9'.repeat(400),
  '1e999',
  '-1',
  '__proto__',
  'constructor',
];
const SYNTAX = [...'",;\t\n\r[]{}:|#-*<>()`\\ ', 'name', 'url', '"name":', 'https://a.example', '](', '<li>', '|---|'];
const noise = fc.string({ unit: fc.constantFrom(...AWKWARD, ...SYNTAX), size: 'medium' });
const fileName = fc.constantFrom('list.csv', 'list.json', 'list.jsonl', 'list.md', 'list');

test('no text, under any extension, crashes an import', async () => {
  const ctx = await testContext();
  const start = fc.constantFrom('', 'name,url\n', '[{"name":"', '# A\n- [');
  await fc.assert(
    fc.asyncProperty(fileName, start, noise, (name, head, text) => expectHandled(ctx, name, head + text)),
    { numRuns: 200 },
  );
});

test('no value in any field crashes an import or the database', async () => {
  const ctx = await testContext();
  const value = fc.oneof(fc.constantFrom(...AWKWARD), noise, fc.jsonValue(), fc.date({ noInvalidDate: true }));
  const entry = fc.dictionary(fc.constantFrom(...IMPORT_FIELDS, ...AWKWARD, 'skills', 'server'), value, { maxKeys: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(entry), fc.boolean(), (entries, preserve) => {
      const named = entries.map((one) => ({ name: JSON.stringify(one).slice(0, 99), ...one }));
      return expectHandled(ctx, 'list.json', JSON.stringify(named), preserve);
    }),
    { numRuns: 80 },
  );
});

testOnce('a workbook with any one byte changed is read or refused', async () => {
  const ctx = await testContext();
  const workbook = workbookOf({ Tools: [['Name'], [{ text: 'Quill', link: 'https://quill.example' }]] });
  await fc.assert(
    fc.asyncProperty(fc.nat(workbook.length - 1), fc.nat(255), (at, byte) =>
      expectHandled(ctx, 'list.xlsx', Buffer.from(workbook).fill(byte, at, at + 1)),
    ),
  );
});

const DEEP = 50_000;

test.each([
  ['arrays.json', `${'['.repeat(DEEP)}${']'.repeat(DEEP)}`],
  ['objects.json', `${'{"a":'.repeat(DEEP)}1${'}'.repeat(DEEP)}`],
  ['facts.json', `[{"name":"A","facts":${'{"a":'.repeat(DEEP)}1${'}'.repeat(DEEP)}}]`],
  ['groups.json', `${'{"name":"A","items":['.repeat(DEEP)}${']}'.repeat(DEEP)}`],
  ['skills.json', `{"name":"A","capabilities":{},"skills":[{"tags":${'['.repeat(DEEP)}${']'.repeat(DEEP)}}]}`],
  ['quotes.md', `${'> - '.repeat(DEEP)}[A](https://a.example)`],
  ['brackets.md', `- ${'[('.repeat(DEEP)}`],
  ['elements.md', '<div>'.repeat(DEEP)],
  ['hashes.md', `- [A](https://a.example) ${'#a '.repeat(DEEP)}!`],
  ['columns.csv', `name${',x'.repeat(DEEP)}\n`],
  ['brackets.csv', `name,tags\nA,"[${"'a, ".repeat(DEEP)}]"\n`],
  ['keys.json', JSON.stringify([Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`k${at}`, 'a b']))])],
])('the extremely deep or wide %s is read or refused', async (name, content) => {
  await expectHandled(await testContext(), name, content, true);
});
