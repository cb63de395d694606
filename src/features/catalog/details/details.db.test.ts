import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { requestMissingPictures } from '~/features/catalog/agent-images/fetch-pictures';
import { agentVersion } from '~/features/catalog/agents/agent-version';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { exportAgents } from '~/features/operations/export/export-agents';
import { decideRevisions } from '~/features/review/corrections/decide-revisions';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import { undoRevisions } from '~/features/review/corrections/undo-revisions';
import { findImage } from '~/features/site/images/images';
import { removeUnusedImages } from '~/features/site/images/remove-unused-images';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { DAY } from '~/shared/lib/time';
import { callApi } from '~tests/support/api';
import { checkedSite } from '~tests/support/checked-site';
import { addAgent, admin, testContext } from '~tests/support/context';
import { ACTIVITY, MCP_SERVER, stated } from '~tests/support/details';
import { runJobs } from '~tests/support/jobs';
import { importText } from '~tests/support/lists';
import { saveRepositoryActivity } from './save-repository-activity';

const stored = (ctx, { id }) => ctx.transact(() => lockAgent(ctx, id));

test('a star count changes neither the version nor the date of the last edit', async () => {
  const ctx = await testContext();
  const agent = await addAgent(ctx);
  ctx.advance(DAY);
  await saveRepositoryActivity(ctx, agent.id, ACTIVITY);
  const after = await stored(ctx, agent);
  expect(after).toMatchObject({ repository_activity: ACTIVITY, updated_at: agent.updated_at });
  expect(agentVersion(after)).toBe(agentVersion(agent));
  expect(agentVersion((await updateAgent(ctx, agent.id, { details: stated({ version: '2' }) })).after)).not.toBe(
    agentVersion(agent),
  );
});

test('one agent has its details in the API, a list has only its kind, and a paused listing gives no address', async () => {
  const ctx = await testContext();
  const { id, slug } = await addAgent(ctx, { details: stated(MCP_SERVER), repository_activity: ACTIVITY });
  const read = async () => (await callApi(ctx, `GET /agents/${slug}`)).body;
  expect(await read()).toMatchObject({ details: stated(MCP_SERVER), repository_activity: ACTIVITY });
  const [listed] = (await callApi(ctx, 'GET /agents')).body.items;
  expect([listed.kind, listed.details]).toEqual(['mcp_server', undefined]);

  await updateAgent(ctx, id, { health: 'taken_over' });
  expect(JSON.stringify(await read())).not.toMatch(/https:|@tides/);
});

test('a proposed detail waits, is accepted, and can be undone', async () => {
  const ctx = await testContext();
  const agent = await addAgent(ctx, { details: stated({ version: '1.0', features: ['Old'] }) });
  const patch = { details: { ...stated({ version: '2.0', kind: 'tool' }, 'maker'), features: null } };
  const id = await proposeRevision(ctx, { agentId: agent.id, origin: 'maker', patch });
  expect((await stored(ctx, agent)).details).toEqual(agent.details);
  const decision = await decideRevisions(ctx, admin, { ids: [id], verdict: 'approved', omit: { [id]: ['kind'] } });
  expect((await stored(ctx, agent)).details).toEqual(stated({ version: '2.0' }, 'maker'));
  await undoRevisions(ctx, admin, decision.id);
  expect((await stored(ctx, agent)).details).toEqual(agent.details);
});

test('a linked screenshot is copied once fetching is on, is no edit, and is kept only while it is shown', async () => {
  const { ctx, site, row } = await checkedSite({
    details: stated({
      screenshots: [{ url: 'https://minutely.example/shot.png' }, { url: 'https://minutely.example/no' }],
    }),
  });
  const body = await sharp({ create: { width: 90, height: 45, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  site.pages['/shot.png'] = { body };
  const before = await row();
  await saveSettingAsSystem(ctx, switchesSetting, { fetch_for_entries: true });
  await requestMissingPictures(ctx);
  await runJobs(ctx);
  const [{ image_id }, missing] = (await row()).details.screenshots.value;
  expect(missing.image_id).toBeNull();
  expect(agentVersion(await row())).toBe(agentVersion(before));

  ctx.advance(8 * DAY);
  await removeUnusedImages(ctx);
  expect(await findImage(ctx, image_id)).toBeDefined();
  await updateAgent(ctx, before.id, { details: {} });
  await removeUnusedImages(ctx);
  expect(await findImage(ctx, image_id)).toBeUndefined();
});

test.each(['json', 'csv'])('a %s export keeps details whole in a move, and as imported otherwise', async (format) => {
  const [from, moved, copied] = [await testContext(), await testContext(), await testContext()];
  const details = stated({ ...MCP_SERVER, screenshots: [{ url: 'https://tides.example/a.png' }] }, 'maker');
  await addAgent(from, { details, repository_activity: ACTIVITY });
  const file = await text(exportAgents(from, format));
  await importText(moved, `agents.${format}`, file, { preserve: true });
  expect(await text(exportAgents(moved, format))).toBe(file);

  await importText(copied, `agents.${format}`, file);
  const [copy] = JSON.parse(await text(exportAgents(copied, 'json')));
  expect(copy.details.packages).toEqual({ ...details.packages, origin: 'import' });
});

test('a list’s own “Details” column is still its description', async () => {
  const ctx = await testContext();
  await importText(ctx, 'list.csv', 'Name,URL,Details\nQuill,https://quill.example,Writes letters for you\n');
  expect(JSON.parse(await text(exportAgents(ctx, 'json')))).toMatchObject([{ description: 'Writes letters for you' }]);
});
