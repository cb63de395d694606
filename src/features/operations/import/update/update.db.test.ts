import { text as readText } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { exportAgents } from '~/features/operations/export/export-agents';
import { reviseOptions } from '~/features/operations/import/revise-options';
import { requestUndo, undoImport } from '~/features/operations/import/undo-import';
import { receiveUpload, startImport } from '~/features/operations/import/uploads';
import { describeImport } from '~/features/operations/import/view-imports';
import { agentBehindLink, issueMakerLink } from '~/features/review/queue/maker-links';
import { findImage } from '~/features/site/images/images';
import { removeUnusedImages } from '~/features/site/images/remove-unused-images';
import { DAY, HOUR } from '~/shared/lib/time';
import { handlers } from '~/worker/jobs/imports';
import { addAgent, admin, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { importText } from '~tests/support/lists';

const RECEIPT = { source_url: 'https://quill.example/', checked_at: '2027-01-01T00:00:00.000Z', origin: 'page' };

async function site() {
  const ctx = await testContext();
  const quill = await addAgent(ctx, {
    name: '=Quill',
    slug: 'quill',
    description: 'Drafts résumés.\n\nIn "any" tone, 24/7.',
    run_url: 'https://quill.example/?utm_source=us',
    tags: ['Email', 'CI/CD; more'],
    subscription_plan: 'Freemium',
    views: 7,
    facts: {
      licence: { value: 'MIT', quote: 'MIT licensed', ...RECEIPT },
      free_tier: { value: true, quote: 'Free for ever', ...RECEIPT },
    },
  });
  const nova = await addAgent(ctx, { name: 'Nova', run_url: 'https://nova.example/', tags: ['Database'] });
  const rows = () => ctx.db.selectFrom('agents').selectAll().orderBy('id').execute();
  const update = (name, content, options) => importText(ctx, name, content, { update: true, ...options });
  return { ctx, quill, nova, rows, update, exported: (format) => readText(exportAgents(ctx, format)) };
}

test.each(['csv', 'json'])('an export in %s that nobody edited changes nothing', async (format) => {
  const { rows, update, exported } = await site();
  const before = await rows();
  const report = await update(`agents.${format}`, (await exported(format)).normalize('NFD'));
  expect(report).toMatchObject({ created: 0, updated: 0, duplicates: 2, rejected: [], warnings: [] });
  expect(await rows()).toEqual(before);
});

test('an edited export is previewed, then written by id, and keeps counts and unchanged receipts', async () => {
  const { rows, update, exported } = await site();
  const [quill, nova] = JSON.parse(await exported('json'));
  Object.assign(quill, { run_url: 'https://quill.test/', description: '', tags: ['databases'], views: 0 });
  quill.facts.licence.value = 'Apache-2.0';
  Object.assign(nova, { status: 'rejected', editors_pick: true, slug: 'nova-2' });
  const file = JSON.stringify([quill, nova]);

  const before = await rows();
  const preview = await update('agents.json', file, { dryRun: true });
  expect(await rows()).toEqual(before);
  const report = await update('agents.json', file);
  expect(report).toMatchObject({ created: 0, updated: 2, duplicates: 0, changes: preview.changes });
  expect(await rows()).toMatchObject([
    {
      run_url: 'https://quill.test/',
      description: before[0].description,
      tags: ['Database'],
      views: 7,
      facts: { licence: { value: 'Apache-2.0', quote: null, origin: 'import' }, free_tier: { quote: 'Free for ever' } },
    },
    { status: 'rejected', editors_pick: true, slug: 'nova-2' },
  ]);
  expect(await update('agents.json', file)).toMatchObject({ updated: 0, duplicates: 2 });
});

test("another site's list matches by URL alone, its first row for an agent counts, and new rows are added", async () => {
  const { rows, update } = await site();
  const report = await update(
    'list.csv',
    `id,name,slug,url,description,status
1,Nova,their-nova,http://www.nova.example,Answers in SQL.,Active
2,Nova,nova,https://nova.example,Second thoughts.,Active
3,Quill,quill,https://other.example,Another product.,Beta`,
  );
  expect(report).toMatchObject({ created: 1, updated: 1, duplicates: 1, ignored_columns: ['status'] });
  expect(await rows()).toMatchObject([
    { name: '=Quill' },
    { slug: 'nova', run_url: 'https://nova.example/', description: 'Answers in SQL.', tags: ['Database'] },
    { name: 'Quill', status: 'pending' },
  ]);
});

test('two columns are enough, and a row that cannot be placed or written is rejected with its cause', async () => {
  const { ctx, quill, nova, rows, update } = await site();
  const bySlug = await update('tags.csv', 'slug,tags\nnova,Charts\nnobody,Charts');
  expect(bySlug).toMatchObject({ created: 0, updated: 1, rejected: [{ reason: 'No agent has the slug “nobody”' }] });
  expect((await rows())[1]).toMatchObject({ name: 'Nova', tags: ['Charts'] });

  const file = `id,url,status\n${nova.id},https://quill.example,approved\n${quill.id},,aproved`;
  const rejected = [
    { row: 2, reason: 'This address is already published as “=Quill”' },
    { row: 3, reason: 'The status “aproved” is not one of pending, approved, rejected' },
  ];
  expect(await update('ids.csv', file, { dryRun: true })).toMatchObject({ updated: 0, rejected });
  expect(await update('ids.csv', file)).toMatchObject({ updated: 0, rejected });

  await addAgent(ctx, { name: 'Nova' });
  const [{ reason }] = (await update('names.csv', 'name,role\nNova,Analyst')).rejected;
  expect(reason).toBe('2 agents have this name. Give the row an id');
});

test('a row older than its agent is pointed out, and undoing spares what has changed again', async () => {
  const { ctx, quill, rows, update, exported } = await site();
  const [first] = JSON.parse(await exported('json'));
  ctx.advance(HOUR);
  await updateAgent(ctx, quill.id, { role: 'Writer' });
  const [before] = await rows();
  const edited = { ...first, name: 'Quill Pro', description: 'New.', facts: { licence: 'GPL', open_source: true } };
  const { id, warnings } = await update('agents.json', JSON.stringify([edited]));
  expect(warnings).toEqual([{ row: 1, reason: 'The agent has changed since the file was exported' }]);

  await updateAgent(ctx, quill.id, { description: 'Newer.' });
  await requestUndo(ctx, admin, id);
  await undoImport(ctx, id);
  expect((await rows())[0]).toEqual({ ...before, description: 'Newer.' });
});

test('undoing a new address brings back the old one’s verdict and its maker’s mark', async () => {
  const { ctx, quill, rows, update } = await site();
  await updateAgent(ctx, quill.id, { health: 'taken_over', health_checked_at: ctx.now(), verified_maker: true });
  const before = await rows();
  const { id, updated } = await update('moved.csv', `id,website\n${quill.id},https://quill.test/`);
  expect(updated).toBe(1);
  await requestUndo(ctx, admin, id);
  await undoImport(ctx, id);
  expect(await rows()).toEqual(before);
});

test('undoing brings back a rejection reason and an uploaded logo, also after unused images were removed', async () => {
  const { ctx, quill, rows, update } = await site();
  const image = { id: 'a'.repeat(32), content_type: 'image/webp', bytes: Buffer.from('logo'), created_at: ctx.now() };
  await ctx.db.insertInto('images').values(image).execute();
  const earlier = { status: 'rejected', rejection_reason: 'Not an agent', image_url: null, image_id: image.id };
  await updateAgent(ctx, quill.id, earlier);
  const cells = { id: quill.id, status: 'pending', image_url: 'https://quill.example/new.png' };
  const [exported] = JSON.parse(await readText(exportAgents(ctx, 'json'))).filter(({ id }) => id === quill.id);
  const { id } = await update('agents.json', JSON.stringify([{ ...exported, ...cells }]));
  expect((await rows())[0]).toMatchObject({ ...cells, rejection_reason: null, image_id: null });

  ctx.advance(30 * DAY);
  await removeUnusedImages(ctx);
  await requestUndo(ctx, admin, id);
  await undoImport(ctx, id);
  expect((await rows())[0]).toMatchObject(earlier);
  expect(await findImage(ctx, image.id)).toBeDefined();
});

test("a move to another site ends the maker's access with their mark, and one within the site does not", async () => {
  const { ctx, quill, rows, update } = await site();
  await updateAgent(ctx, quill.id, { verified_maker: true, submitter_email: 'ada@quill.example' });
  const token = (await issueMakerLink(ctx, quill.id)).split('/').at(-1);
  await update('near.csv', `id,website\n${quill.id},https://app.quill.example/`);
  expect(await agentBehindLink(ctx, token)).toMatchObject({ verified_maker: true });
  await update('far.csv', `id,website\n${quill.id},https://quill.test/`);
  await expect(agentBehindLink(ctx, token)).rejects.toMatchObject({ code: 'not_found' });
  expect((await rows())[0]).toMatchObject({ verified_maker: false, submitter_email: null });
});

test("an upload's preview finds an edit in any row", async () => {
  const { ctx, rows } = await site();
  const lines = [
    'name,url,role',
    ...Array(20).fill('Quill,https://quill.example,'),
    'Nova,https://nova.example,Analyst',
  ];
  const id = await receiveUpload(ctx, admin, { name: 'roles.csv', content: [Buffer.from(lines.join('\n'))] });
  await runJobs(ctx, handlers);
  await reviseOptions(ctx, admin, id, { approve: false, preserve: false, update: true, map: [] });
  expect((await describeImport(ctx, admin, id)).comparison).toBeUndefined();
  await runJobs(ctx, handlers);
  const { counts, rows: shown } = (await describeImport(ctx, admin, id)).comparison;
  expect(counts).toMatchObject({ updated: 2, duplicates: 19 });
  expect(shown[1]).toMatchObject({ row: 22, changes: [{ field: 'role', from: null, to: 'Analyst' }] });
  expect((await rows())[1].role).toBeNull();

  await startImport(ctx, admin, id);
  await runJobs(ctx, handlers);
  expect(await describeImport(ctx, admin, id)).toMatchObject({ state: 'done', ...counts });
  expect((await rows())[1].role).toBe('Analyst');
});

test("a list's tags are matched to the site's, and a moving site's are not", async () => {
  const { ctx, rows } = await site();
  await importText(ctx, 'a.csv', 'name,url,tags\nA,https://a.example,"databases, Robots"\nB,https://b.example,robot');
  await importText(ctx, 'b.csv', 'name,url,tags\nC,https://c.example,databases', { preserve: true });
  expect((await rows()).slice(2).map(({ tags }) => tags)).toEqual([['Database', 'Robots'], ['Robots'], ['databases']]);
});
