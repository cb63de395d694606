import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { mergeAgents } from '~/features/review/clean-up/merge-agents';
import { parseAffiliateLinks } from '~/shared/domain/income/affiliate-link-schemas';
import { addAgent, admin, testContext } from '~tests/support/context';
import { affiliateUrlsByAgent, matchAffiliateLinks, moveAffiliateLink, saveAffiliateLinks } from './affiliate-links';
import { findDestination, withAffiliateLinks } from './destination';

test("a link leads to the agent's affiliate URL, else a matching link, else its run URL, else its URL", async () => {
  const ctx = await testContext();
  const run_url = 'https://run.example/';
  const agents = [
    await addAgent(ctx, { name: 'Own', run_url, affiliate_url: 'https://own.example/' }),
    await addAgent(ctx, { name: 'Auto-GPT', run_url }),
    await addAgent(ctx, { name: 'Auto GPT Pro', run_url }),
    await addAgent(ctx, { run_url: null, url: 'https://url.example/' }),
    await addAgent(ctx, { run_url: null }),
  ];
  await saveAffiliateLinks(
    ctx,
    admin,
    ['own', 'autogpt', 'Nobody'].map((toolName) => ({ toolName, affiliateUrl: 'https://listed.example/' })),
  );
  const destinations = await Promise.all(agents.map(({ slug }) => findDestination(ctx, slug)));
  expect(destinations.map(({ url, affiliate }) => [url, affiliate])).toEqual([
    ['https://own.example/', true],
    ['https://listed.example/', true],
    [run_url, false],
    ['https://url.example/', false],
    [null, false],
  ]);
  expect((await matchAffiliateLinks(ctx, admin)).map(({ agent }) => agent?.name)).toEqual([
    'Own',
    'Auto-GPT',
    undefined,
  ]);
});

const isPaid = async (ctx, { id }) => (await findDestination(ctx, id)).affiliate;

test('a link stays with its agent through a rename and a second save, and never goes to a namesake', async () => {
  const ctx = await testContext();
  const list = [{ toolName: 'Nova', affiliateUrl: 'https://partners.example/nova' }];
  const nova = await addAgent(ctx, { name: 'Nova' });
  await saveAffiliateLinks(ctx, admin, list);
  const namesake = await addAgent(ctx, { name: 'NOVA' });
  await updateAgent(ctx, nova.id, { name: 'Nova Studio' });
  expect([await isPaid(ctx, nova), await isPaid(ctx, namesake)]).toEqual([true, false]);

  await saveAffiliateLinks(ctx, admin, list);
  expect(await withAffiliateLinks(ctx, [nova, namesake])).toEqual(new Set([nova.id]));
  await expect(saveAffiliateLinks(ctx, admin, [...list, { ...list[0], toolName: 'Nova Studio' }])).rejects.toThrow(
    'Item 2 names the same tool as item 1',
  );
});

test('among namesakes the link’s own site decides, or else the owner must give a page', async () => {
  const ctx = await testContext();
  const first = await addAgent(ctx, { name: 'Nova', run_url: 'https://nova.example' });
  const second = await addAgent(ctx, { name: 'Nova', run_url: 'https://nova-ai.example' });
  const save = (toolName, affiliateUrl) => saveAffiliateLinks(ctx, admin, [{ toolName, affiliateUrl }]);

  await expect(save('Nova', 'https://partners.example/1')).rejects.toThrow('/agents/nova-2');
  await save('Nova', 'https://go.nova-ai.example/?ref=1');
  expect(await withAffiliateLinks(ctx, [first, second])).toEqual(new Set([second.id]));
  await save('/agents/nova', 'https://partners.example/1');
  expect(await withAffiliateLinks(ctx, [first, second])).toEqual(new Set([first.id]));
});

test.each([
  ['[\n  {"toolName": "A", "affiliateUrl": "https://a.example"},\n]', 'line 3, column 1'],
  ['[\n  {"toolName": A}\n]', 'line 2, column 16'],
  ['{}', 'must be a list'],
  ['[{"toolName": "A", "affiliateUrl": "https://a.example"}, {"toolName": "B"}]', 'Item 2: affiliateUrl is missing'],
  ['[{"toolName": "A", "affiliateUrl": "javascript:alert(1)"}]', 'Item 1: affiliateUrl must be a full address'],
])('a mistake in %j is placed', (text, message) => {
  expect(() => parseAffiliateLinks(text)).toThrow(message);
});

/** The owner's list, already in the cache as on a running site. */
async function listLinksFor(ctx, agents) {
  const items = agents.map(({ name, slug }) => ({ toolName: name, affiliateUrl: `https://partners.example/${slug}` }));
  await saveAffiliateLinks(ctx, admin, items);
  await affiliateUrlsByAgent(ctx);
}

test('merges in one transaction, as a bulk run makes them, all pass their links on', async () => {
  const ctx = await testContext();
  const agents = [];
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) agents.push(await addAgent(ctx, { name }));
  const [ada, bo, cy, di, ed] = agents;
  await listLinksFor(ctx, [ada, cy]);
  await ctx.transact(async () => {
    await mergeAgents(ctx, admin, { duplicate: ada.id, keep: bo.id });
    await mergeAgents(ctx, admin, { duplicate: cy.id, keep: di.id });
    await mergeAgents(ctx, admin, { duplicate: di.id, keep: ed.id });
  });
  expect(Object.fromEntries(await affiliateUrlsByAgent(ctx))).toEqual({
    [bo.id]: 'https://partners.example/ada',
    [ed.id]: 'https://partners.example/cy',
  });
});

test('two links that move at once both arrive', async () => {
  const ctx = await testContext();
  const [ada, bo] = [await addAgent(ctx, { name: 'Ada' }), await addAgent(ctx, { name: 'Bo' })];
  await listLinksFor(ctx, [ada, bo]);
  await Promise.all([moveAffiliateLink(ctx, ada.id, 'one'), moveAffiliateLink(ctx, bo.id, 'two')]);
  expect([...(await affiliateUrlsByAgent(ctx)).keys()]).toEqual(['one', 'two']);
});
