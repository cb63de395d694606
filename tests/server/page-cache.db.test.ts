import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { writePost } from '~tests/support/posts';
import { addAgent, testContext } from '../support/context';
import { runningSiteOn } from '../support/running-site';
import { clockClearOfMidnight } from '../support/site';

// For a visitor with this cookie, no page may lag behind the changes that the server has heard of.
const UP_TO_DATE = { cookie: 'rollcall_visitor=any' };

async function directory() {
  const ctx = await testContext();
  const quill = await addAgent(ctx, { name: 'Quill', tags: ['Writing'], description: 'Drafts essays and letters.' });
  const tern = await addAgent(ctx, { name: 'Tern', tags: ['Writing'], description: 'Drafts essays quickly.' });
  const sable = await addAgent(ctx, { name: 'Sable', tags: ['Finance'], description: 'Balances ledgers.' });
  for (const { id } of [quill, tern, sable]) await updateAgent(ctx, id, { health: 'ok', health_checked_at: ctx.now() });
  const sponsorship = { id: 's', agent_id: tern.id, category: 'finance', message: '', created_at: ctx.now() };
  await ctx.db
    .insertInto('sponsorships')
    .values({ ...sponsorship, first_day: '2000-01-01', last_day: '2999-01-01' })
    .execute();
  const published = { title: 'Picks', body: '::agent[tern]', publish_at: '2020-01-01T00:00' };
  await writePost(ctx, published);
  // A job could make changes of its own, and a new year would change every page's footer.
  const site = await runningSiteOn(ctx, { ...clockClearOfMidnight(), LOG_LEVEL: 'debug' }, { jobs: false });

  async function edit({ id }, fields) {
    await updateAgent(ctx, id, fields);
    await site.catchUp();
  }

  /** A page's text, and how the server came by it. */
  async function read(path) {
    const reply = await site.get(path, UP_TO_DATE);
    const id = `"request_id":"${reply.headers.get('x-request-id')}"`;
    const line = await site.logged(new RegExp(`${id}.*"Served.*\n`));
    const how = /from memory/.test(line) ? 'untouched' : /"reused":true/.test(line) ? 'reused' : 'rendered';
    return { how, text: await reply.text() };
  }
  async function readAll(paths, pick) {
    const found = {};
    for (const path of paths) found[path] = pick(await read(path));
    return found;
  }
  return { tern, sable, edit, read, readAll };
}

const SHOWING_TERN = [
  '/',
  '/agents',
  '/agents.data',
  '/agents?search=essays',
  '/agents/quill',
  '/category/writing',
  '/category/finance',
  '/compare?agents=quill,tern',
  '/blog/picks',
  '/blog/feed.xml',
  '/feed.xml',
  '/llms.txt',
];

test('an agent leaves and enters every cached page at once, and is renamed on each', async () => {
  const { tern, edit, read, readAll } = await directory();
  const showing = async (name) => {
    const found = await readAll(SHOWING_TERN, ({ text }) => new RegExp(`\\b${name}\\b`).test(text));
    return SHOWING_TERN.filter((path) => found[path]);
  };
  const counts = async () => (await read('/categories')).text;
  expect(await showing('Tern')).toEqual(SHOWING_TERN);
  const withTern = await counts();

  await edit(tern, { status: 'pending' });
  expect(await showing('Tern')).toEqual([]);
  expect(await counts()).not.toBe(withTern);

  await edit(tern, { status: 'approved' });
  expect(await showing('Tern')).toEqual(SHOWING_TERN);
  expect(await counts()).toBe(withTern);

  await edit(tern, { name: 'Petrel' });
  expect(await showing('Petrel')).toEqual(SHOWING_TERN);
});

test('an edit or a check renders again only the pages that it changes', async () => {
  const { sable, edit, read, readAll } = await directory();
  const paths = ['/agents/sable', '/agents/quill', '/agents', '/category/writing', '/compare?agents=sable', '/about'];
  const how = async () => Object.values(await readAll(paths, (page) => page.how));
  await how();

  await edit(sable, { health_checked_at: new Date('2031-05-06T12:00Z') });
  expect(await how()).toEqual(['rendered', 'untouched', 'reused', 'untouched', 'rendered', 'untouched']);
  expect((await read('/compare?agents=sable')).text).toMatch(/Checked [^<]*2031/);

  const before = (await read('/agents/quill')).text;
  await edit(sable, { description: 'Balances books.' });
  expect(await read('/agents/quill')).toEqual({ how: 'untouched', text: before });
  expect(await how()).toEqual(['rendered', 'untouched', 'rendered', 'reused', 'rendered', 'reused']);

  expect(before).not.toContain('Sable');
  await edit(sable, { description: 'Drafts letters.', tags: ['Writing'] });
  expect((await read('/agents/quill')).text).toContain('Sable');
});
