import { expect, test } from 'vitest';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { listFactChanges } from '~/features/catalog/fact-history/fact-history';
import { queueCounts } from '~/features/review/queue/queue-counts';
import { statedFact } from '~/shared/domain/catalog/facts';
import { addAgent, admin, anotherInstance, testContext } from '~tests/support/context';
import { decideRevisions } from './decide-revisions';
import { listOpenRevisions } from './list-revisions';
import { makerRevisions } from './maker-revisions';
import { proposeRevision } from './propose-revision';
import { undoRevisions } from './undo-revisions';

const price = (value, checked_at = '2027-03-01T00:00:00.000Z') => ({
  value,
  origin: 'page',
  quote: `Plans start at ${value}`,
  source_url: 'https://scout.example/pricing',
  checked_at,
});

async function setUp() {
  const ctx = await testContext();
  const facts = { starting_price: price('$10'), licence: statedFact('MIT', 'editor') };
  const agent = await addAgent(ctx, { name: 'Scout', facts });
  const propose = (patch, origin = 'maker') => proposeRevision(ctx, { agentId: agent.id, origin, patch });
  const accept = (id, more = {}) => decideRevisions(ctx, admin, { ids: [id], verdict: 'approved', ...more });
  return { ctx, agent, propose, accept, current: () => lockAgent(ctx, agent.id) };
}

test('a revision holds only what differs, and the published version stays up', async () => {
  const { ctx, agent, propose, current } = await setUp();
  await propose({ name: 'Scout', description: 'Better words', tags: [] });
  expect((await listOpenRevisions(ctx, admin, { limit: 10 })).items.map(({ patch }) => patch)).toEqual([
    { description: 'Better words' },
  ]);
  expect(await current()).toEqual(agent);
});

test('reading the same fact on a later day proposes nothing', async () => {
  const { propose } = await setUp();
  expect(await propose({ facts: { starting_price: price('$10', '2027-04-01T00:00:00.000Z') } }, 'reader')).toBeNull();
});

test('accepting applies only the proposed fields, merges facts by name and writes the history', async () => {
  const { ctx, agent, propose, accept, current } = await setUp();
  const id = await propose({ facts: { starting_price: price('$20') } }, 'reader');
  await updateAgent(ctx, agent.id, { description: 'Edited meanwhile' });
  await accept(id);
  expect(await current()).toMatchObject({
    description: 'Edited meanwhile',
    facts: { starting_price: price('$20'), licence: agent.facts.licence },
  });
  expect(await listFactChanges(ctx)).toMatchObject([{ fact: 'starting_price', from: '$10', to: '$20' }]);
});

test('a reviewer can leave part of a revision out', async () => {
  const { propose, accept, current } = await setUp();
  const id = await propose({ name: 'BEST Scout', role: 'Researcher', facts: { licence: null } });
  await expect(accept(id, { omit: { [id]: ['name', 'role', 'licence'] } })).rejects.toThrow('at least one');
  await accept(id, { omit: { [id]: ['name', 'licence'] } });
  expect(await current()).toMatchObject({ name: 'Scout', role: 'Researcher', facts: { licence: { value: 'MIT' } } });
});

test('a revision that was replaced while it was on screen cannot be accepted', async () => {
  const { ctx, propose, accept } = await setUp();
  const read = await propose({ role: 'Researcher' });
  await propose({ run_url: 'https://casino.example' });
  await expect(accept(read)).rejects.toThrow('replaced by a newer one');
  expect((await queueCounts(ctx)).revisions).toBe(1);
});

test('a revision cannot leave a published agent without a run URL', async () => {
  const { propose, accept } = await setUp();
  await expect(accept(await propose({ run_url: null }))).rejects.toThrow('Cannot approve agent: Missing run URL');
});

test('two administrators accepting at once change the agent once', async () => {
  const { ctx, propose, accept } = await setUp();
  const other = await anotherInstance(ctx);
  const id = await propose({ facts: { starting_price: price('$20') } }, 'reader');
  const outcomes = await Promise.allSettled([
    accept(id),
    decideRevisions(other, admin, { ids: [id], verdict: 'approved' }),
  ]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await listFactChanges(ctx)).toHaveLength(1);
});

test('undo puts the old values back, reopens the revision and leaves no public history', async () => {
  const { ctx, agent, propose, accept, current } = await setUp();
  const id = await propose({
    role: 'Researcher',
    facts: { starting_price: price('$20'), free_tier: statedFact(true, 'editor') },
  });
  await undoRevisions(ctx, admin, (await accept(id)).id);
  expect(await current()).toEqual(agent);
  expect(await listFactChanges(ctx)).toEqual([]);
  expect((await queueCounts(ctx)).revisions).toBe(1);
});

test('undoing a new address brings back the old one’s verdict and its maker’s mark', async () => {
  const { ctx, agent, propose, accept, current } = await setUp();
  const found = { health: 'taken_over', health_reason: 'It is parked.', health_checked_at: ctx.now() };
  const { after: before } = await updateAgent(ctx, agent.id, { ...found, verified_maker: true });
  const decision = await accept(await propose({ run_url: 'https://elsewhere.test' }));
  expect(await current()).toMatchObject({ health: 'unchecked', verified_maker: false });
  await undoRevisions(ctx, admin, decision.id);
  expect(await current()).toEqual(before);
});

test('undoing a new address gives the old one’s mark to nobody who has claimed the new one', async () => {
  const { ctx, agent, propose, accept, current } = await setUp();
  await updateAgent(ctx, agent.id, { verified_maker: true });
  const decision = await accept(await propose({ run_url: 'https://elsewhere.test' }));
  await updateAgent(ctx, agent.id, { verified_maker: true });
  await undoRevisions(ctx, admin, decision.id);
  expect(await current()).toMatchObject({ run_url: agent.run_url, verified_maker: false });
});

test('undo does not overwrite a later edit', async () => {
  const { ctx, agent, propose, accept } = await setUp();
  const decision = await accept(await propose({ role: 'Researcher' }));
  await updateAgent(ctx, agent.id, { role: 'Analyst' });
  await expect(undoRevisions(ctx, admin, decision.id)).rejects.toThrow('cannot be undone');
});

test('a maker sees their open correction and how the last one ended, and nothing of the reader', async () => {
  const { ctx, agent, propose } = await setUp();
  await decideRevisions(ctx, admin, {
    ids: [await propose({ name: 'BEST' })],
    verdict: 'rejected',
    reason: 'Too loud',
  });
  await propose({ role: 'Researcher' });
  await propose({ facts: { starting_price: price('$20') } }, 'reader');
  expect(await makerRevisions(ctx, agent)).toMatchObject({
    open: { patch: { role: 'Researcher' } },
    last: { outcome: 'rejected', reason: 'Too loud' },
  });
});
