import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { featuredAgents } from '~/features/catalog/featured/featured-agents';
import { decideFlags } from '~/features/operations/bulk/start-run';
import { digestNews } from '~/features/publishing/newsletter/digest-news';
import { getAgent } from '~/features/review/queue/list-agents';
import { MINUTE } from '~/shared/lib/time';
import { handlers } from '~/worker/jobs/clean-up';
import { addAgent, admin, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { importText } from '~tests/support/lists';
import { lacksModel, MODEL_DIR } from '~tests/support/model';
import { listFlags } from './flag-queue';
import { hasListingsToExamine, refreshAllFlags } from './keep-flags-current';
import { refreshFlags } from './refresh-flags';

const CASINO = 'An online casino with live dealers.';

const queueOf = async (ctx) => (await listFlags(ctx, admin)).map(({ slug, kind }) => `${slug} ${kind}`);

test('an import reports what it flagged and publishes it, but it is neither featured nor mailed', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Earlier', description: CASINO });
  const list = `name,url,description
Lucky,https://lucky.example,${CASINO}
Quill,https://quill.example/ref/jane,Writes letters.
Owl,https://owl.example,Reads papers.`;

  const report = await importText(ctx, 'list.csv', list, { approve: true });

  expect(report).toMatchObject({ published: 3, flagged: { gambling: 1, referral: 1, adult: 0 } });
  for (const shown of [await featuredAgents(ctx, 6), await digestNews(ctx)]) {
    expect(JSON.stringify(shown).match(/Lucky|Quill|Owl/g)).toContain('Owl');
    expect(JSON.stringify(shown)).not.toMatch(/Lucky|Quill/);
  }
});

test.each([{ sensitive: true }, { status: 'rejected' }])(
  'what became %o during a look is not flagged',
  async (change) => {
    const ctx = await testContext();
    const { id } = await addAgent(ctx, { description: CASINO });
    const untouched = await addAgent(ctx, { description: CASINO });
    async function embed(texts) {
      await ctx.db.updateTable('agents').set(change).where('id', '=', id).execute();
      return texts.map(() => new Float32Array(4));
    }
    await refreshFlags(ctx, { embedder: { model: 'blank', embed } });
    const flags = await ctx.db.selectFrom('cleanup_flags').select('agent_id').where('kind', '=', 'gambling').execute();
    expect(flags).toEqual([{ agent_id: untouched.id }]);
  },
);

test('a look edits no listing', async () => {
  const ctx = await testContext();
  const { id } = await addAgent(ctx, { description: CASINO });
  const before = await getAgent(ctx, admin, id);
  ctx.advance(MINUTE);
  await refreshAllFlags(ctx);
  expect(await getAgent(ctx, admin, id)).toEqual({ ...before, flagged: true });
});

test('the queue follows new listings and edits within a minute, and then rests', async () => {
  const ctx = await testContext();
  const aMinuteLater = async () => {
    ctx.advance(MINUTE);
    await runJobs(ctx, handlers);
    return queueOf(ctx);
  };
  await runJobs(ctx, handlers);
  const lucky = await addAgent(ctx, { name: 'Lucky', description: CASINO });
  expect(await aMinuteLater()).toEqual(['lucky gambling']);

  await addAgent(ctx, {
    name: 'Gone',
    description: 'This domain is for sale.',
    status: 'pending',
    source: 'submission',
  });
  expect(await aMinuteLater()).toEqual(['lucky gambling', 'gone parked']);

  await updateAgent(ctx, lucky.id, { description: 'Writes letters.' });
  expect(await aMinuteLater()).toEqual(['gone parked']);
  expect(await getAgent(ctx, admin, lucky.id)).toMatchObject({ flagged: false });
  expect(await hasListingsToExamine(ctx)).toBe(false);
});

test('a dismissal holds until the text that it was about changes', async () => {
  const ctx = await testContext();
  const { id } = await addAgent(ctx, { name: 'Lucky', description: CASINO });
  await refreshAllFlags(ctx);
  await decideFlags(ctx, admin, { type: 'dismiss', kind: 'gambling', ids: [id] });

  await updateAgent(ctx, id, { tags: ['Games'] });
  await refreshAllFlags(ctx);
  expect(await queueOf(ctx)).toEqual([]);
  expect(await getAgent(ctx, admin, id)).toMatchObject({ flagged: false });

  await updateAgent(ctx, id, { description: `${CASINO} Now with a sportsbook.` });
  await refreshAllFlags(ctx);
  expect(await queueOf(ctx)).toEqual(['lucky gambling']);
});

test('two listings that were said to differ stay apart when the other becomes the better one', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Pointer', run_url: 'https://pointer.com' });
  const { id } = await addAgent(ctx, { name: 'Pointer App', run_url: 'https://app.pointer.com' });
  await refreshAllFlags(ctx);
  expect(await queueOf(ctx)).toEqual(['pointer-app duplicate']);

  await decideFlags(ctx, admin, { type: 'dismiss', kind: 'duplicate', ids: [id] });
  await updateAgent(ctx, id, { editors_pick: true });
  await refreshAllFlags(ctx);
  expect(await queueOf(ctx)).toEqual([]);
});

test.for([{ sensitive: true }, { archived: true }, { status: 'rejected' }])(
  'setting %o elsewhere answers a flag at once',
  async (change) => {
    const ctx = await testContext();
    const { id } = await addAgent(ctx, { name: 'Lucky', description: CASINO });
    await refreshAllFlags(ctx);
    await updateAgent(ctx, id, change);
    expect(await queueOf(ctx)).toEqual([]);
  },
);

test.skipIf(lacksModel)('the model finds what no single word gives away, and spares its opposites', async () => {
  const ctx = await testContext({ MODEL_DIR });
  const descriptions = {
    Bare: 'Removes the clothes from any person in a photo.',
    Shop: 'Sells sofas, beds and dining tables, delivered to your door.',
    Guard: 'Finds nudity and porn in uploaded pictures, to keep a community safe.',
    Fitting: 'Try on clothes in a photo with AI before you buy them.',
    Quit: 'Daily support for giving up gambling for good.',
  };
  for (const [name, description] of Object.entries(descriptions)) await addAgent(ctx, { name, description });
  await refreshAllFlags(ctx);
  expect(await queueOf(ctx)).toEqual(['bare adult', 'shop off_topic']);
});
