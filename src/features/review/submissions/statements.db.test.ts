import sharp from 'sharp';
import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { decideRevisions } from '~/features/review/corrections/decide-revisions';
import { listOpenRevisions } from '~/features/review/corrections/list-revisions';
import { editAgent } from '~/features/review/editing/edit-agent';
import { issueMakerLink } from '~/features/review/queue/maker-links';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { agentEditSchema } from '~/shared/domain/review/agent-edit-schemas';
import { entrySchema } from '~/shared/domain/review/submission-schemas';
import { callApi } from '~tests/support/api';
import { checkedSite, PRODUCT_PAGE, rowOf } from '~tests/support/checked-site';
import { admin, testContext } from '~tests/support/context';
import { stated } from '~tests/support/details';
import { runJobs } from '~tests/support/jobs';
import { correctEntry } from './correct-entry';
import { makerEntry } from './maker-entry';

const ENTRY = { name: 'Notes', description: 'Takes notes.', subscription_plan: 'Freemium' };
const PRICED = '<h1>Plans</h1><h2>Pro</h2><p>Pro costs $12 per month</p>';

const submit = (ctx, fields) =>
  callApi(ctx, 'POST /submissions', { body: { ...ENTRY, submitter_email: 'ada@example.com', ...fields } });

async function published(fields) {
  const listed = await checkedSite({ subscription_plan: 'Freemium', ...fields });
  const { ctx, agent } = listed;
  const token = (await issueMakerLink(ctx, agent.id)).split('/').at(-1);
  const waiting = async () => (await listOpenRevisions(ctx, admin, { limit: 1 })).items[0];
  return {
    ...listed,
    waiting,
    entry: () => makerEntry(ctx, token),
    correct: (said) => correctEntry(ctx, token, entrySchema.parse({ ...agent, facts: {}, details: {}, ...said })),
    accept: async () => decideRevisions(ctx, admin, { ids: [(await waiting()).id], verdict: 'approved' }),
  };
}

test('what a maker submits is their word, whatever receipt or stored image they send with it', async () => {
  const ctx = await testContext();
  const { body } = await submit(ctx, {
    facts: { licence: { value: 'MIT', origin: 'page', quote: 'MIT License', source_url: 'https://a.example' } },
    details: {
      screenshots: [{ url: 'https://a.example/a.png', image_id: 'a'.repeat(32) }, { image_id: 'b'.repeat(32) }],
    },
  });
  const { facts, details } = await rowOf(ctx, body);
  expect(facts).toEqual({
    licence: { value: 'MIT', origin: 'maker', source_url: null, quote: null, checked_at: null },
  });
  expect(details).toEqual(stated({ screenshots: [{ url: 'https://a.example/a.png' }] }, 'maker'));
});

test('a package that is a command is refused, by the name of its field', async () => {
  const packages = [{ registry: 'npm', name: 'tides; echo hello' }];
  const { status, body } = await submit(await testContext(), { details: { packages } });
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining('details.packages.0')]);
});

test('corrections add up while they wait, and typing the published value again withdraws one', async () => {
  const { correct, waiting, accept, row, entry } = await published({
    details: stated({ version: '1.0', kind: 'tool' }),
  });
  await correct({ details: { version: '2.0', features: ['Quick'] } });
  await correct({ details: { version: '1.0', kind: null }, facts: { free_tier: true } });
  expect((await entry()).draft).toMatchObject({ 'details.features': 'Quick', 'details.kind': '' });
  expect(Object.keys((await waiting()).patch.details)).toEqual(['kind', 'features']);
  expect((await row()).facts).toEqual({});

  await accept();
  expect((await row()).details).toEqual({ ...stated({ version: '1.0' }), ...stated({ features: ['Quick'] }, 'maker') });
  expect((await row()).facts.free_tier).toMatchObject({ value: true, origin: 'maker' });
});

test('a correction does not remove what was found while it waited, and says what an editor overrode', async () => {
  const { ctx, agent, correct, accept, row, entry } = await published();
  await correct({ details: { features: ['Quick'], version: '2.0', kind: 'tool' } });
  const found = stated({ integrations: ['Slack'] }, 'page');
  await updateAgent(ctx, agent.id, { details: { ...(await row()).details, ...found } });
  await editAgent(ctx, admin, agent.id, { details: { version: '3.0' } });
  await editAgent(ctx, admin, agent.id, { details: { kind: 'agent' } });
  expect(Object.keys((await entry()).revisions.open.lapsed.details).sort()).toEqual(['kind', 'version']);
  await accept();
  expect((await row()).details).toMatchObject({
    features: { origin: 'maker' },
    integrations: { origin: 'page' },
    version: { value: '3.0', origin: 'editor' },
  });
});

test('a submission gets receipts from its own site, and none from another', async () => {
  const { ctx, web } = await checkedSite();
  await saveSettingAsSystem(ctx, switchesSetting, { fetch_for_entries: true });
  await web.site('notes.example', { '/': PRODUCT_PAGE, '/plans': PRICED });
  const other = await web.site('paste.example', { '*': '<h1>Notes</h1><p>Notes is under the MIT License</p>' });
  const { body } = await submit(ctx, {
    run_url: 'https://notes.example',
    facts: { starting_price: '$12/month', licence: 'MIT' },
    details: { pricing_url: 'https://notes.example/plans', docs_url: 'https://paste.example/notes' },
  });
  await runJobs(ctx);
  expect((await rowOf(ctx, body)).facts).toMatchObject({
    starting_price: { origin: 'maker', quote: 'Pro costs $12 per month', source_url: 'https://notes.example/plans' },
    licence: { origin: 'maker', quote: null },
  });
  expect(other.requests).toEqual([]);
});

test('a receipt joins a correction that waits, and never one that has been accepted', async () => {
  const { ctx, site, correct, waiting, accept, row } = await published();
  await saveSettingAsSystem(ctx, switchesSetting, { fetch_for_entries: true });
  site.pages['/'] = PRICED;
  await correct({ facts: { starting_price: '$12/month' } });
  await accept();
  await runJobs(ctx);
  expect((await row()).facts.starting_price.quote).toBeNull();

  await correct({ details: { pricing_tiers: [{ name: 'Pro', price: '$12/month' }] } });
  await runJobs(ctx);
  expect((await waiting()).patch).toEqual({
    details: { pricing_tiers: expect.objectContaining({ source_url: 'https://minutely.example/' }) },
  });
});

test('no page is read while fetching is off', async () => {
  const { ctx, site, correct } = await published();
  await correct({ facts: { starting_price: '$12/month' } });
  await runJobs(ctx);
  expect(site.requests).toEqual([]);
});

test('an agent sent back whole keeps its origins, and an upload follows its screenshots', async () => {
  const details = stated({ version: '1.0', screenshots: [{ url: 'https://a.example/a.png' }] }, 'maker');
  const { ctx, agent } = await checkedSite({ details });
  const read = await editAgent(ctx, admin, agent.id, {});
  expect((await editAgent(ctx, admin, agent.id, agentEditSchema.parse(read))).details).toEqual(details);

  const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const { screenshots } = (await editAgent(ctx, admin, agent.id, { screenshots: [png, png] })).details;
  expect(screenshots.value).toMatchObject([{ url: 'https://a.example/a.png' }, { image_id: expect.any(String) }]);
});
