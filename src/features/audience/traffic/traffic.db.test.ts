import { expect, test } from 'vitest';
import { deleteAgents } from '~/features/catalog/agents/delete-agents';
import { DAY } from '~/shared/lib/time';
import { sponsor } from '~tests/support/activity';
import { addAgent, admin, anotherInstance, testContext } from '~tests/support/context';
import { addUpReport } from './add-up-report';
import { agentFigures } from './agent-figures';
import { forgetPastReaders } from './readers';
import { buildReport } from './report';
import { addTally, flushTallies, searchTally } from './tally';

test('a reader counts once a day across instances, and cannot be traced afterwards', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  const { id } = await addAgent(ctx);
  const view = (instance) => {
    addTally(instance, { kind: 'view', agentId: id }, '203.0.113.7 Firefox');
    return flushTallies(instance);
  };
  await view(ctx);
  await view(other);
  const yesterday = await ctx.db.selectFrom('reader_marks').selectAll().execute();
  ctx.advance(DAY);
  await view(other);
  await forgetPastReaders(ctx);

  expect((await agentFigures(ctx, id)).days.slice(-2).map(({ views }) => views)).toEqual([1, 1]);
  const marks = await ctx.db.selectFrom('reader_marks').selectAll().execute();
  expect(new Set(marks.map(({ day }) => day))).toEqual(new Set(['2027-03-02']));
  expect(marks.filter(({ mark }) => yesterday.some((old) => old.mark === mark))).toEqual([]);
  expect(await ctx.db.selectFrom('reader_salts').select('day').execute()).toEqual([{ day: '2027-03-02' }]);
});

test('the report has days, top agents, affiliate clicks and searches, whatever was deleted meanwhile', async () => {
  const ctx = await testContext();
  const [quiet, busy, gone] = [await addAgent(ctx, { source: 'user' }), await addAgent(ctx), await addAgent(ctx)];
  await deleteAgents(ctx, [gone.id]);
  for (const [agent, reader] of [
    [quiet, 'a'],
    [busy, 'a'],
    [busy, 'b'],
    [gone, 'a'],
  ])
    addTally(ctx, { kind: 'view', agentId: agent.id }, reader);
  for (const [reader, affiliate] of [true, true, false].entries())
    addTally(ctx, { kind: 'click', agentId: quiet.id, affiliate }, `${reader}`);
  for (const [query, found, reader] of [
    ['Review  Code', true, 'a'],
    ['review code', true, 'b'],
    ['knitting', false, 'a'],
  ])
    addTally(ctx, searchTally(query, found), reader);
  await flushTallies(ctx);

  const report = await buildReport(ctx, admin, { length: 7, rows: 10 });
  expect(report.days).toHaveLength(7);
  expect(report.days.at(-1)).toEqual({
    day: '2027-03-01',
    views: 3,
    clicks: 3,
    raw_clicks: 3,
    affiliate_clicks: 2,
    sponsor_clicks: 0,
    submissions: 1,
  });
  expect(report.agents.map(({ id }) => id)).toEqual([busy.id, quiet.id]);
  expect(report.affiliates).toMatchObject([{ id: quiet.id, affiliate_clicks: 2 }]);
  expect(report.searches).toEqual([
    { query: 'review code', count: 2 },
    { query: 'knitting', count: 1 },
  ]);
  expect(report.misses).toEqual([{ query: 'knitting', count: 1 }]);
});

test('a network counts five times a day whatever it calls itself, and a program only in the raw clicks', async () => {
  const ctx = await testContext();
  const agent = await addAgent(ctx);
  const click = { kind: 'click', agentId: agent.id, affiliate: false, sponsorshipId: await sponsor(ctx, agent) };
  for (let turn = 0; turn < 30; turn++) {
    for (const reader of [`198.51.100.${turn} Browser ${turn}`, '203.0.113.7 Firefox', null]) {
      for (const tally of [click, { kind: 'view', agentId: agent.id }, searchTally('spam', true)])
        addTally(ctx, tally, reader);
    }
    if (turn % 10 === 2) await flushTallies(ctx);
  }
  await flushTallies(ctx);

  expect(await buildReport(ctx, admin, { length: 1, rows: 10 })).toMatchObject({
    agents: [{ views: 6, clicks: 6, raw_clicks: 90 }],
    sponsors: [{ clicks: 6, raw_clicks: 90 }],
    searches: [{ count: 6 }],
  });
});

test('a report shows one moment, though a search is saved while it is added up', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  let saved = 0;
  const searchingMeanwhile = ctx.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      addTally(other, searchTally(`nothing ${++saved}`, false));
      await ctx.detached(() => flushTallies(other));
      return result;
    },
  });
  const { searches, misses } = await addUpReport({ ...ctx, db: searchingMeanwhile }, { length: 1, rows: 50 });
  expect(misses).toEqual(searches);
  expect((await addUpReport(ctx, { length: 1, rows: 50 })).misses).toHaveLength(saved);
});
