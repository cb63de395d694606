import { expect, test } from 'vitest';
import { attentionSummary } from '~/features/research/listing-checks/attention';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { HOUR, MINUTE } from '~/shared/lib/time';
import { checkedSite, PARKED_PAGE } from '~tests/support/checked-site';
import { admin } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { dismissReports, groupedReports } from './grouped-reports';
import { reportProblem } from './report-problem';

const report = (ctx, address, more = {}) =>
  reportProblem(ctx, { slug: 'minutely', address, kind: 'dead_link', note: '', ...more });

test('reports are grouped by kind, a person counts once, and a robot not at all', async () => {
  const { ctx, agent } = await checkedSite();
  await report(ctx, 'a', { note: 'Gone since May' });
  await report(ctx, 'a');
  await report(ctx, 'b');
  await report(ctx, 'b', { kind: 'duplicate' });
  await report(ctx, 'c', { website: 'https://spam.example' });
  expect(await groupedReports(ctx, [agent.id])).toMatchObject([
    { kind: 'dead_link', count: 2, notes: ['Gone since May'] },
    { kind: 'duplicate', count: 1 },
  ]);
  expect((await attentionSummary(ctx)).count).toBe(1);
});

test('a second report from one network keeps the first one’s note', async () => {
  const { ctx, agent } = await checkedSite();
  for (const note of ['Gone since May', 'It moved to a new domain', 'It moved to a new domain']) {
    await report(ctx, 'an office', { note });
    ctx.advance(MINUTE);
  }
  expect(await groupedReports(ctx, [agent.id])).toMatchObject([
    { count: 1, notes: ['It moved to a new domain', 'Gone since May'] },
  ]);
});

test('a repeat that is held as spam does not take the place of the report that the owner sees', async () => {
  const { ctx, agent } = await checkedSite();
  await report(ctx, 'an office', { note: 'Gone since May' });
  await report(ctx, 'an office', { note: 'Gone since May', proof: 'failed' });
  expect(await groupedReports(ctx, [agent.id])).toMatchObject([{ count: 1, notes: ['Gone since May'] }]);
});

test('closing a long group deletes no note that was not shown', async () => {
  const { ctx, agent } = await checkedSite();
  for (let number = 1; number <= 22; number++, ctx.advance(MINUTE))
    await report(ctx, `${number}`, { note: `${number}` });
  const [{ notes, latest_at }] = await groupedReports(ctx, [agent.id]);
  await dismissReports(ctx, admin, { id: agent.id, kind: 'dead_link', until: new Date(latest_at) });
  expect(notes).toHaveLength(20);
  expect(await groupedReports(ctx, [agent.id])).toMatchObject([{ notes: ['22', '21'] }]);
});

test('an address may send five an hour', async () => {
  const { ctx } = await checkedSite();
  const results = await Promise.allSettled(Array.from({ length: 7 }, () => report(ctx, 'a')));
  expect(results.filter(({ reason }) => reason?.code === 'rate_limited')).toHaveLength(2);
});

test('closing a group keeps a report that the owner has not seen', async () => {
  const { ctx, agent } = await checkedSite();
  await report(ctx, 'a');
  const until = ctx.now();
  ctx.advance(MINUTE);
  await report(ctx, 'b', { note: 'New' });
  await dismissReports(ctx, admin, { id: agent.id, kind: 'dead_link', until });
  expect(await groupedReports(ctx, [agent.id])).toMatchObject([{ count: 1, notes: ['New'] }]);
});

test('a report brings the next check forward, where checks are on', async () => {
  const { ctx, site, check, row } = await checkedSite();
  await check();
  site.pages['/'] = PARKED_PAGE;
  ctx.advance(2 * HOUR);
  await report(ctx, 'a');
  await runJobs(ctx);
  expect((await row()).health).toBe('ok');

  await saveSettingAsSystem(ctx, switchesSetting, { listing_checks: true });
  await report(ctx, 'b');
  await runJobs(ctx);
  expect((await row()).health).toBe('taken_over');
});
