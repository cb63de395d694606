import { parse as parseCsv } from 'csv-parse/sync';
import { Parser } from 'htmlparser2';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { AI_KEY, drafting, honestDraft, productPages, startAi } from '../support/ai-server';
import { startSite } from '../support/local-site';
import { OWNER } from '../support/sign-in';
import { startSmtp } from '../support/smtp';
import { siteUnderTest, statusOf } from './support/site-under-test';

// Wherever this got out of a cell, an attribute, a script or a CDATA section, an element or attribute `x-out` appears.
const short = (who) => `=${who}" x-out="'></script></title>]]><x-out>&x;`;
const long = (who) => `${short(who)}\r\nX-Out: 1\r\n\r\n<!--<script>\u0008\u001b[31m\u2028{"level":"forged"} $& $' end`;

/** The text of a document, the JSON-LD in it, and every sign that some text became markup. */
function readMarkup(source, xmlMode = false) {
  const found = { text: '', jsonLd: [], escapes: [] };
  let inJsonLd = false;
  const handler = {
    onopentag(name, attributes) {
      if (name === 'x-out' || 'x-out' in attributes) found.escapes.push(name);
      inJsonLd = attributes.type === 'application/ld+json';
      if (inJsonLd) found.jsonLd.push('');
    },
    ontext(text) {
      if (inJsonLd) found.jsonLd[found.jsonLd.length - 1] += text;
      else found.text += text;
    },
    onclosetag() {
      inJsonLd = false;
    },
  };
  new Parser(handler, { xmlMode }).end(source);
  return found;
}

function expectText(label, source, authors, xmlMode = false) {
  const { text, jsonLd, escapes } = readMarkup(source, xmlMode);
  expect.soft(escapes, label).toEqual([]);
  for (const who of authors)
    expect.soft(text.includes(short(who)), `${label} should show what ${who} wrote`).toBe(true);
  return jsonLd.map((json) => JSON.parse(json));
}

/** The image library reads XML strictly, so it refuses whatever a feed reader would. */
function expectWellFormed(xml) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><defs>${xml.replace(/<\?.*?\?>/g, '')}</defs></svg>`;
  return expect(sharp(Buffer.from(svg)).metadata()).resolves.toMatchObject({ format: 'svg' });
}

async function siteFullOfMarkup() {
  const entry = (who) => ({ name: short(who), description: long(who), tags: [short(who), 'Coding'] });
  const smtp = await startSmtp();
  const web = await startSite(productPages('Quill'));
  const ai = await startAi(
    drafting((pages) => ({
      ...honestDraft(pages),
      role: short('model'),
      description: `Quill answers support tickets. ${long('model')}`,
    })),
  );
  onTestFinished(() => Promise.all([smtp, web, ai].map((server) => server.close())));
  const site = await siteUnderTest({
    ...smtp.environment,
    OUTBOUND_ONLY: `${ai.host},${web.host}`,
    OPENAI_API_KEY: AI_KEY,
    OPENAI_BASE_URL: ai.baseUrl,
  });
  const admin = await site.signUp();

  await site.addAgents([{ ...entry('file'), slug: 'imported', run_url: 'https://a.example/?q="><x-out>' }]);
  const submitted = await (await site.submit('', 'maker@example.com', entry('maker'))).json();
  const [drafted] = (await site.json(['generate', '--url', `${web.url}/quill/`])).agents;
  const reader = { user_name: short('reader'), content: long('reader') };
  expect(await statusOf(await site.send('POST /api/v1/agents/imported/comments', reader))).toBe(201);
  await site.send('POST /api/v1/contact', { name: short('reader'), email: 'ann@example.com', message: long('reader') });
  return { site, admin, smtp, submitted, drafted };
}

test('text from visitors, imports and models stays text in pages, feeds, images, mail, CSV and the log', async () => {
  const { site, admin, smtp, submitted, drafted } = await siteFullOfMarkup();
  const expectPage = async (path, ...authors) => expectText(path, await site.text(path, admin), authors);

  await expectPage(`/admin/review?id=${submitted.id}`, 'maker');
  await expectPage(`/admin/review?id=${drafted.id}`, 'model');
  await expectPage(new URL(submitted.private_url).pathname, 'maker');
  for (const [{ id }, slug] of [
    [submitted, 'submitted'],
    [drafted, 'drafted'],
  ])
    expect(
      await statusOf(await site.send(`PATCH /api/v1/admin/agents/${id}`, { slug, status: 'approved' }, admin)),
    ).toBe(200);

  const all = 'imported,submitted,drafted';
  for (const path of [
    '/',
    '/agents',
    '/category/coding',
    `/compare?agents=${all}`,
    `/shortlist?agents=${all}`,
    '/admin/agents',
  ])
    await expectPage(path, 'file', 'maker');
  await expectPage(`/agents?search=${encodeURIComponent(long('searcher'))}`);
  await expectPage('/categories');
  await expectPage('/agents/drafted', 'model');
  for (const path of ['/admin/comments', '/admin/inbox']) await expectPage(path, 'reader');
  for (const path of ['/admin/audit', '/admin/outbox']) await expectPage(path, 'maker');
  expect(await expectPage('/agents/imported', 'file', 'reader')).toContainEqual(
    expect.objectContaining({ name: short('file') }),
  );

  for (const path of [
    '/feed.xml',
    '/category/coding/feed.xml',
    '/agents/imported/changes.xml',
    '/badge/imported.svg',
  ]) {
    const xml = await site.text(path);
    expectText(path, xml, ['file'], true);
    await expectWellFormed(xml);
  }
  expect(await site.status('/og/agents/imported.png')).toBe(200);

  const mails = [
    [await smtp.waitForMail('maker@example.com', /We received/), 'maker'],
    [await smtp.waitForMail(OWNER.email, /New submission/), 'maker'],
    [await smtp.waitForMail(OWNER.email, /reader/), 'reader'],
  ];
  for (const [mail, who] of mails) {
    expectText(mail.subject, mail.html, [who]);
    expect([mail.subject.includes(short(who)), mail.headers.has('x-out'), mail.recipients.length]).toEqual([
      true,
      false,
      1,
    ]);
  }

  const rows = parseCsv(await site.text('/admin/export?format=csv', admin), { columns: true });
  expect(rows.map(({ name }) => name).sort()).toEqual([`'${short('file')}`, `'${short('maker')}`, 'Quill']);
  expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);

  await site.status(`/agents/${encodeURIComponent(long('stranger'))}`);
  const { stderr } = await site.stop();
  const lines = stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.some(({ path }) => path?.includes('stranger'))).toBe(true);
  expect(lines.filter(({ level }) => level !== 'info')).toEqual([]);
});
