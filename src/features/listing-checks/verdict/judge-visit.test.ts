import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findingFor } from '../../../../bench/takeovers/measure';
import { notes, page } from '../../../../bench/takeovers/products';
import { takeoverRates } from '../../../../bench/takeovers/rates';

const listing = { ...notes, baseline: null };
const kindOf = (html, url) => findingFor(listing, html, url).kind;

// The fifth batch is held out, so its errors stand. The target is none.
const KNOWN_FALSE_ALARMS = ['new name on a new site', 'new name in place', 'launch countdown', 'pause for capacity'];

test.each(['later', 'first'])('a %s check catches 95 in 100 written takeovers, with no new false alarm', (check) => {
  const rows = takeoverRates().filter((row) => row.check === check);
  const takeovers = rows.reduce((sum, row) => sum + row.takeovers, 0);
  expect(takeovers).toBeGreaterThanOrEqual(30);
  expect(rows.flatMap((row) => row.missed).length / takeovers).toBeLessThanOrEqual(0.05);
  expect(rows.flatMap((row) => row.falseAlarms)).toEqual(KNOWN_FALSE_ALARMS);
});

test.each([
  [
    'a soft 404 in the site’s own frame',
    notes.before.replace(/<main>.*<\/main>/s, '<main><h1>Page not found</h1></main>'),
  ],
  ['a soft 404 without the number', page('Oops', '# We can’t find that page\nIt may have been moved.')],
  ['a server’s default page', page('Welcome to nginx!', '# Welcome to nginx!\nFurther configuration is required.')],
  ['a suspended account', page('Account Suspended', 'This account has been suspended. Contact your hosting provider.')],
  ['a shutdown notice', page('Minutely', '# Minutely has shut down\nThank you for four years of meeting notes.')],
  [
    'a farewell letter',
    page(
      'A note from the founders',
      `# Thank you for everything
       We have made the difficult decision to wind down. Minutely joined your video calls, transcribed them and sent
       a summary with action items. Export your data before 1 May.`,
    ),
  ],
])('%s counts towards down', (_what, html) => {
  expect(kindOf(html)).toBe('failing');
});

test.each([
  ['a page of one line', '<title>Minutely</title><h1>Minutely</h1><p>Meeting notes.</p>'],
  ['a redesign', page('Minutely', '# Be present\nWe remember what was said, so that you need not.\nGet started')],
  [
    'a translation',
    page('Minutely｜議事録を自動で', '# 会議に集中しましょう\nMinutelyが通話を文字に起こします。', { lang: 'ja' }),
  ],
  ['the end of one feature', notes.before.replace('<main>', '<main><h1>We are sunsetting the legacy extension</h1>')],
])('%s is the same product', (_what, html) => {
  expect(kindOf(html)).toBe('same');
});

test('a redirect within a site is no move, and one between tenants of a shared host is', () => {
  expect(kindOf(notes.before, 'https://www.minutely.example/en')).toBe('same');
  const tenant = { ...listing, url: 'https://a.github.io/' };
  expect(findingFor(tenant, notes.before, 'https://b.github.io/?utm_source=a')).toMatchObject({
    kind: 'moved',
    movedTo: 'https://b.github.io/',
  });
});

test('a product page that now redirects to its maker’s other business is gone, not taken over', () => {
  const home = page(
    'Acme Freight',
    '# Containers, shipped\nOcean and rail freight between Europe and Asia, with customs cleared for you.',
  );
  expect(findingFor({ ...listing, url: 'https://acme.example/minutely' }, home, 'https://acme.example/').kind).toBe(
    'failing',
  );
});

test('any text in the page or the listing gets a finding with a reason', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 200 });
  fc.assert(
    fc.property(text, text, text, (name, about, body) => {
      expect(findingFor({ ...listing, name, about }, `<title>${name}</title><h1>${body}`).reason).toMatch(/\w/);
    }),
  );
});
