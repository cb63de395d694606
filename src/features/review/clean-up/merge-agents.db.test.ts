import { expect, test } from 'vitest';
import { buildReport } from '~/features/audience/traffic/report';
import { addTally, flushTallies } from '~/features/audience/traffic/tally';
import { agentVersion } from '~/features/catalog/agents/agent-version';
import { findPublicAgent, lockAgent } from '~/features/catalog/agents/get-agent';
import { countAgents } from '~/features/catalog/agents/status-counts';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { saveAffiliateLinks } from '~/features/income/affiliates/affiliate-links';
import { findDestination } from '~/features/income/affiliates/destination';
import { undoDeletion } from '~/features/operations/undelete/undo-deletion';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import { agentBehindLink, issueMakerLink } from '~/features/review/queue/maker-links';
import { listBin } from '~/features/site/bin/list-bin';
import { DAY } from '~/shared/lib/time';
import { addVote } from '~tests/support/activity';
import { addAgent, admin, testContext } from '~tests/support/context';
import { mergeAgents } from './merge-agents';
import { describeMerge } from './plan-merge';

test('after a merge the totals equal the stored votes plus the imported counts, each visitor once', async () => {
  const ctx = await testContext();
  const kept = await addAgent(ctx, { upvotes: 10, views: 100 });
  const duplicate = await addAgent(ctx, { upvotes: 5, downvotes: 2, views: 7, clicks: 3 });
  await addVote(ctx, kept, 'both', 'upvote');
  await addVote(ctx, duplicate, 'both', 'downvote');
  await addVote(ctx, duplicate, 'fan', 'upvote');
  await addVote(ctx, duplicate, 'critic', 'downvote');
  await mergeAgents(ctx, admin, { keep: kept.id, duplicate: duplicate.id });

  expect(
    await ctx.db.selectFrom('votes').select(['agent_id', 'visitor_id', 'vote']).orderBy('visitor_id').execute(),
  ).toEqual([
    { agent_id: kept.id, visitor_id: 'both', vote: 'upvote' },
    { agent_id: kept.id, visitor_id: 'critic', vote: 'downvote' },
    { agent_id: kept.id, visitor_id: 'fan', vote: 'upvote' },
  ]);
  expect(await lockAgent(ctx, kept.id)).toMatchObject({
    imported_upvotes: 15,
    upvotes: 17,
    imported_downvotes: 2,
    downvotes: 3,
    views: 107,
    clicks: 3,
  });
  expect((await countAgents(ctx)).total).toBe(1);
});

test('comments and every address of the duplicate follow', async () => {
  const ctx = await testContext();
  const [kept, duplicate] = [await addAgent(ctx), await addAgent(ctx, { slug: 'oldest' })];
  await updateAgent(ctx, duplicate.id, { slug: 'older' });
  const comment = { id: 'c', user_name: 'Ann', content: 'Good', state: 'visible', created_at: ctx.now() };
  await ctx.db
    .insertInto('comments')
    .values({ ...comment, agent_id: duplicate.id })
    .execute();
  await mergeAgents(ctx, admin, { keep: kept.id, duplicate: duplicate.id });

  for (const slug of ['oldest', 'older']) expect((await findPublicAgent(ctx, slug)).id).toBe(kept.id);
  expect(await ctx.db.selectFrom('comments').selectAll().execute()).toMatchObject([{ ...comment, agent_id: kept.id }]);
});

test("a merge leaves the site's daily figures as they were, and credits the agent that stays", async () => {
  const ctx = await testContext();
  const [kept, duplicate] = [await addAgent(ctx), await addAgent(ctx)];
  for (const visited of [[duplicate], [kept, duplicate]]) {
    ctx.advance(DAY);
    for (const { id } of visited) {
      addTally(ctx, { kind: 'view', agentId: id }, 'reader');
      addTally(ctx, { kind: 'click', agentId: id, affiliate: true }, 'reader');
    }
    await flushTallies(ctx);
  }
  await mergeAgents(ctx, admin, { keep: kept.id, duplicate: duplicate.id });

  const { days, agents } = await buildReport(ctx, admin, { length: 2, rows: 10 });
  const each = (count) => ({ views: count, clicks: count, affiliate_clicks: count });
  expect(days).toMatchObject([each(1), each(2)]);
  expect(agents).toMatchObject([{ id: kept.id, ...each(3) }]);
});

test('a merge never takes a published agent off the site, or an agent into itself', async () => {
  const ctx = await testContext();
  const [published, pending] = [await addAgent(ctx), await addAgent(ctx, { status: 'pending' })];
  await expect(mergeAgents(ctx, admin, { keep: pending.id, duplicate: published.id })).rejects.toThrow('off the site');
  await expect(mergeAgents(ctx, admin, { keep: published.id, duplicate: published.id })).rejects.toThrow('itself');
});

test('of two opposite merges at once, one happens and one agent stays', async () => {
  const ctx = await testContext();
  const [one, other] = [await addAgent(ctx, { upvotes: 1 }), await addAgent(ctx, { upvotes: 2 })];
  await Promise.allSettled([
    mergeAgents(ctx, admin, { keep: one.id, duplicate: other.id }),
    mergeAgents(ctx, admin, { keep: other.id, duplicate: one.id }),
  ]);
  expect(await ctx.db.selectFrom('agents').select('upvotes').execute()).toEqual([{ upvotes: 3 }]);
});

/** A claimed listing with a private link and a waiting correction. */
async function claimed(ctx, fields) {
  const agent = await addAgent(ctx, { verified_maker: true, submitter_email: 'maker@quill.example', ...fields });
  await proposeRevision(ctx, { agentId: agent.id, origin: 'maker', patch: { description: `By ${agent.name}` } });
  return { ...agent, token: (await issueMakerLink(ctx, agent.id)).split('/').at(-1) };
}
const waiting = (ctx) =>
  ctx.db.selectFrom('revisions').select(['agent_id', 'patch']).where('state', '=', 'open').execute();

test('the claim, private links, waiting correction and affiliate URL follow, as was said beforehand', async () => {
  const ctx = await testContext();
  const kept = await addAgent(ctx, { run_url: 'https://quill.example', submitter_email: 'fan@example.com' });
  const fansToken = (await issueMakerLink(ctx, kept.id)).split('/').at(-1);
  const duplicate = await claimed(ctx, {
    name: 'Twin',
    run_url: 'https://app.quill.example',
    affiliate_url: 'https://paid.example/',
    submitter_confirmed: true,
  });
  const ids = { keep: kept.id, duplicate: duplicate.id };
  expect((await describeMerge(ctx, admin, ids)).map(({ items }) => items)).toEqual([
    [
      '1 waiting correction',
      '1 private link of its maker',
      '1 maker’s claim',
      '1 affiliate link',
      'The address /agents/twin',
    ],
    ['Its own text and facts'],
    ['1 private link from before the claim'],
  ]);
  await mergeAgents(ctx, admin, ids);

  expect(await agentBehindLink(ctx, duplicate.token)).toMatchObject({
    id: kept.id,
    verified_maker: true,
    submitter_email: 'maker@quill.example',
    submitter_confirmed: true,
    affiliate_url: 'https://paid.example/',
  });
  expect(await waiting(ctx)).toEqual([{ agent_id: kept.id, patch: { description: 'By Twin' } }]);
  await expect(agentBehindLink(ctx, fansToken)).rejects.toThrow('stops working');
});

test('a claim proved for another site gives no mark, and no say in a listing that its own maker has claimed', async () => {
  const ctx = await testContext();
  const [unclaimed, own] = [await addAgent(ctx), await claimed(ctx, { name: 'Own' })];
  const [first, second] = [await claimed(ctx, { name: 'First' }), await claimed(ctx, { name: 'Second' })];
  const [, left] = await describeMerge(ctx, admin, { keep: unclaimed.id, duplicate: first.id });
  expect(left.items).toContain('1 maker’s claim, proved for another site');
  await mergeAgents(ctx, admin, { keep: unclaimed.id, duplicate: first.id });
  await mergeAgents(ctx, admin, { keep: own.id, duplicate: second.id });

  expect(await agentBehindLink(ctx, first.token)).toMatchObject({ id: unclaimed.id, verified_maker: false });
  await expect(agentBehindLink(ctx, second.token)).rejects.toThrow('stops working');
  expect((await waiting(ctx)).map(({ patch }) => patch.description).sort()).toEqual(['By First', 'By Own']);
});

test('a link in the affiliate list follows, and the duplicate’s text can be restored to the queue', async () => {
  const ctx = await testContext();
  const [kept, duplicate] = [await addAgent(ctx), await addAgent(ctx, { description: 'Better words.', upvotes: 4 })];
  await saveAffiliateLinks(ctx, admin, [{ toolName: duplicate.name, affiliateUrl: 'https://paid.example/' }]);
  await mergeAgents(ctx, admin, { keep: kept.id, duplicate: duplicate.id });
  await undoDeletion(ctx, admin, (await listBin(ctx, admin, { limit: 1 })).items[0]);

  expect(await findDestination(ctx, duplicate.slug)).toMatchObject({
    agent: { id: kept.id, upvotes: 4 },
    affiliate: true,
  });
  expect(await lockAgent(ctx, duplicate.id)).toMatchObject({
    status: 'pending',
    description: 'Better words.',
    upvotes: 0,
  });
});

test.each(['kept', 'duplicate'])('nothing is merged where the %s agent changed after it was seen', async (which) => {
  const ctx = await testContext();
  const agents = { kept: await addAgent(ctx), duplicate: await addAgent(ctx) };
  const versions = Object.fromEntries(Object.values(agents).map((agent) => [agent.id, agentVersion(agent)]));
  const merge = () => mergeAgents(ctx, admin, { keep: agents.kept.id, duplicate: agents.duplicate.id, versions });

  const { after } = await updateAgent(ctx, agents[which].id, { description: 'Rewritten by a colleague.' });
  await expect(merge()).rejects.toMatchObject({ code: 'stale' });
  expect((await countAgents(ctx)).total).toBe(2);
  versions[after.id] = agentVersion(after);
  await merge();
  expect((await countAgents(ctx)).total).toBe(1);
});

test('the affiliate URL of a taken-over duplicate does not come back to life on the agent that stays', async () => {
  const ctx = await testContext();
  const kept = await addAgent(ctx, { run_url: 'https://new.example/' });
  const duplicate = await addAgent(ctx, { health: 'taken_over', affiliate_url: 'https://old.example/?via=me' });
  const ids = { keep: kept.id, duplicate: duplicate.id };
  expect((await describeMerge(ctx, admin, ids))[1].items).toContain('1 affiliate link, as its site was taken over');
  await mergeAgents(ctx, admin, ids);
  expect(await findDestination(ctx, kept.slug)).toMatchObject({ url: 'https://new.example/', affiliate: false });
});
