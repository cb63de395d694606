import { describe, expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { listFlags, readFlagGroup } from '~/features/research/flags/flag-queue';
import { refreshAllFlags } from '~/features/research/flags/keep-flags-current';
import { getAgent, listAgents } from '~/features/review/queue/list-agents';
import { MAX_TAGS } from '~/shared/domain/common/limits';
import { handlers } from '~/worker/jobs/clean-up';
import { addAgent, admin, anotherInstance, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { importText } from '~tests/support/lists';
import { localWeb } from '~tests/support/local-web';
import { continueRun } from './continue-run';
import { changeMatching, decideFlags, undoRun } from './start-run';
import { getBulkRun } from './view-runs';

const CASINO = 'An online casino with live dealers.';

const namesMatching = async (ctx, filter) =>
  (await listAgents(ctx, admin, { ...filter, limit: 100 })).items.map(({ name }) => name).sort();

async function changeAll(ctx, filter, change) {
  const { total } = await listAgents(ctx, admin, { ...filter, limit: 1 });
  return changeMatching(ctx, admin, { filter, expected: total, change });
}

async function decideGroup(ctx, kind, type) {
  await refreshAllFlags(ctx);
  const { version } = await readFlagGroup(ctx, admin, { kind, page: 1 });
  return decideFlags(ctx, admin, { kind, type, version });
}

test('the list is filtered by what is missing, by flag, by import and by description', async () => {
  const ctx = await testContext();
  const free_tier = {
    value: true,
    origin: 'page',
    source_url: 'https://full.example',
    quote: 'Free',
    checked_at: null,
  };
  await addAgent(ctx, {
    name: 'Full',
    tags: ['Chat'],
    subscription_plan: 'Free',
    facts: { free_tier },
    description: '100% Über.',
  });
  const { id } = await importText(ctx, 'list.csv', `name,url,description\nLucky,https://lucky.example,${CASINO}`);

  for (const filter of [
    { missing: 'category' },
    { missing: 'facts' },
    { missing: 'plan' },
    { flag: 'any' },
    { flag: 'gambling' },
    { import: id },
    { q: 'LIVE dealers' },
  ]) {
    expect(await namesMatching(ctx, filter), JSON.stringify(filter)).toEqual(['Lucky']);
  }
  expect(await namesMatching(ctx, { missing: 'image' })).toEqual(['Full', 'Lucky']);
  expect(await namesMatching(ctx, { q: '0% Über' })).toEqual(['Full']);
  expect(await namesMatching(ctx, { flag: 'adult' })).toEqual([]);
});

describe('changing all that match', () => {
  test('reaches past one page and one commit in a job, once however often it runs, and is undone', async () => {
    const ctx = await testContext();
    const rows = Array.from(
      { length: 60 },
      (_, n) => `Tool ${n},https://tool-${n}.example,Edits ${n < 55 ? 'video' : 'text'}.`,
    );
    await importText(ctx, 'list.csv', ['name,url,description', ...rows].join('\n'));

    const { id, state } = await changeAll(ctx, { q: 'video' }, { type: 'tag', tag: 'Film' });
    expect(state).toBe('running');
    await Promise.all([runJobs(ctx, handlers), continueRun(ctx, id)]);
    expect(await getBulkRun(ctx, admin, id)).toMatchObject({ state: 'done', changed: 55, left: 0 });
    expect(await namesMatching(ctx, { tag: 'film' })).toHaveLength(55);

    await undoRun(ctx, admin, id);
    await runJobs(ctx, handlers);
    expect(await namesMatching(ctx, { missing: 'category' })).toHaveLength(60);
    await expect(undoRun(ctx, admin, id)).rejects.toThrow('already been undone');
  });

  test.for([
    [{ type: 'untag', tag: 'chat' }, { tags: ['Voice'] }],
    [{ type: 'set_plan', plan: 'Monthly' }, { subscription_plan: 'Monthly' }],
    [{ type: 'set_plan', plan: null }, { subscription_plan: null }],
    [{ type: 'archive' }, { archived: true }],
  ])('%o, and its undo', async ([change, result]) => {
    const ctx = await testContext();
    const before = { tags: ['Chat', 'Voice'], subscription_plan: 'Free', archived: false };
    const { id } = await addAgent(ctx, before);
    const run = await changeAll(ctx, {}, change);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ ...before, ...result });
    await undoRun(ctx, admin, run.id);
    expect(await getAgent(ctx, admin, id)).toMatchObject(before);
  });

  test('an undo keeps what was edited since', async () => {
    const ctx = await testContext();
    const { id } = await addAgent(ctx, { name: 'Quill' });
    const tagging = await changeAll(ctx, {}, { type: 'tag', tag: 'Film' });
    const planning = await changeAll(ctx, {}, { type: 'set_plan', plan: 'Free' });
    await updateAgent(ctx, id, { tags: ['Film', 'Voice'], subscription_plan: 'Annual' });

    await undoRun(ctx, admin, tagging.id);
    expect(await undoRun(ctx, admin, planning.id)).toMatchObject({
      left: 1,
      notes: ['Quill: It has been edited since'],
    });
    expect(await getAgent(ctx, admin, id)).toMatchObject({ tags: ['Voice'], subscription_plan: 'Annual' });
  });

  test('one that cannot be changed is named, and the others go on', async () => {
    const ctx = await testContext();
    await addAgent(ctx, { name: 'Crowded', tags: Array.from({ length: MAX_TAGS }, (_, n) => `Tag ${n}`) });
    await addAgent(ctx);
    expect(await changeAll(ctx, {}, { type: 'tag', tag: 'Film' })).toMatchObject({
      changed: 1,
      notes: [`Crowded: It has ${MAX_TAGS} tags already`],
    });
  });

  test('is refused where more match than the person was told, or they may only read', async () => {
    const ctx = await testContext();
    await addAgent(ctx);
    await addAgent(ctx);
    const request = { filter: {}, expected: 2, change: { type: 'archive' } };
    await expect(changeMatching(ctx, admin, { ...request, expected: 1 })).rejects.toThrow('now matches 2 agents');
    await expect(
      changeMatching(ctx, { ...admin, permissions: ['review.read', 'content.read'] }, request),
    ).rejects.toMatchObject({ code: 'forbidden' });
    expect(await namesMatching(ctx, { archived: true })).toEqual([]);
  });
});

describe('answering a group of flags', () => {
  test.for([
    ['gambling', 'reject', { description: CASINO }, { status: 'rejected' }],
    ['adult', 'mark_sensitive', { description: 'NSFW chat.' }, { sensitive: true }],
    ['parked', 'archive', { description: 'This domain is for sale.' }, { archived: true }],
    [
      'referral',
      'use_plain_address',
      { run_url: 'https://quill.example/?via=jane' },
      { run_url: 'https://quill.example/' },
    ],
  ])('%s: %s empties it for good, and an undo fills it again', async ([kind, type, fields, result]) => {
    const ctx = await testContext();
    const { id, status, sensitive, archived, run_url } = await addAgent(ctx, fields);

    const run = await decideGroup(ctx, kind, type);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ ...result, flagged: false });
    await refreshAllFlags(ctx);
    expect(await listFlags(ctx, admin)).toEqual([]);

    await undoRun(ctx, admin, run.id);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ status, sensitive, archived, run_url, flagged: true });
    expect(await listFlags(ctx, admin)).toMatchObject([{ kind }]);
  });

  test('undoing a plain address brings back what the checks said of the link', async () => {
    const ctx = await testContext();
    const { id } = await addAgent(ctx, { run_url: 'https://quill.example/ref/jane', name: 'Quill', health: 'down' });
    const run = await decideGroup(ctx, 'referral', 'use_plain_address');
    expect(await getAgent(ctx, admin, id)).toMatchObject({ health: 'unchecked' });
    await undoRun(ctx, admin, run.id);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ health: 'down' });
  });

  test('takes in no listing that joined it unseen', async () => {
    const ctx = await testContext();
    await addAgent(ctx, { description: CASINO });
    await refreshAllFlags(ctx);
    const { version } = await readFlagGroup(ctx, admin, { kind: 'gambling', page: 1 });
    await addAgent(ctx, { description: CASINO });
    await refreshAllFlags(ctx);
    await expect(decideFlags(ctx, admin, { kind: 'gambling', type: 'reject', version })).rejects.toThrow('has changed');
  });

  test('leaves a listing that was rewritten since it was flagged', async () => {
    const ctx = await testContext();
    const { id } = await addAgent(ctx, { description: CASINO });
    await refreshAllFlags(ctx);
    await updateAgent(ctx, id, { description: 'Writes letters.' });
    expect(await decideFlags(ctx, admin, { kind: 'gambling', type: 'reject', ids: [id] })).toMatchObject({
      changed: 0,
      left: 1,
    });
  });

  test('duplicates are merged into the better listing, and an undo publishes them again at their addresses', async () => {
    const ctx = await testContext();
    const kept = await addAgent(ctx, { name: 'Pointer', run_url: 'https://pointer.com' });
    const gone = await addAgent(ctx, {
      name: 'Pointer App',
      run_url: 'https://app.pointer.com',
      views: 7,
      sensitive: true,
    });

    const run = await decideGroup(ctx, 'duplicate', 'merge');
    expect(await namesMatching(ctx, {})).toEqual(['Pointer']);
    expect(await getAgent(ctx, admin, kept.id)).toMatchObject({ views: 7, sensitive: true });

    expect(await undoRun(ctx, admin, run.id)).toMatchObject({ state: 'undone', left: 0 });
    expect(await getAgent(ctx, admin, gone.id)).toMatchObject({
      status: 'approved',
      slug: 'pointer-app',
      flagged: true,
    });
  });

  test('nothing is merged into a listing that has been archived meanwhile', async () => {
    const ctx = await testContext();
    const kept = await addAgent(ctx, { name: 'Pointer', run_url: 'https://pointer.com' });
    const { id } = await addAgent(ctx, { name: 'Pointer App', run_url: 'https://app.pointer.com' });
    await refreshAllFlags(ctx);
    await updateAgent(ctx, kept.id, { archived: true });
    expect(await decideFlags(ctx, admin, { kind: 'duplicate', type: 'merge', ids: [id] })).toMatchObject({
      changed: 0,
      left: 1,
    });
  });

  test('a network’s link is followed to its plain address, and one that leads nowhere stays flagged', async () => {
    const ctx = await testContext();
    const web = localWeb(ctx);
    await web.site('quill.example', { '/write': 'Quill' });
    await web.site('quill.pxf.io', {
      '/AbC123': { status: 302, headers: { location: 'https://quill.example/write?irclickid=9' } },
    });
    const quill = await addAgent(ctx, { name: 'Quill', run_url: 'https://quill.pxf.io/AbC123' });
    await addAgent(ctx, { name: 'Owl', description: 'Reads papers.', run_url: 'https://quill.pxf.io/Gone99' });

    const { id } = await decideGroup(ctx, 'referral', 'use_plain_address');
    await runJobs(ctx, handlers);

    expect(await getAgent(ctx, admin, quill.id)).toMatchObject({ run_url: 'https://quill.example/write' });
    expect(await getBulkRun(ctx, admin, id)).toMatchObject({ changed: 1, notes: [expect.stringMatching(/^Owl: /)] });
    expect(await listFlags(ctx, admin)).toMatchObject([{ slug: 'owl' }]);
  });

  test('a link that two instances follow at once can still be put back', async () => {
    const ctx = await testContext();
    const slow = await anotherInstance(ctx);
    const redirect = { status: 302, headers: { location: 'https://quill.example/' } };
    const overtake = async () => {
      await runJobs(ctx, handlers);
      return redirect;
    };
    for (const [instance, answer] of [
      [ctx, redirect],
      [slow, overtake],
    ]) {
      const web = localWeb(instance);
      await web.site('quill.example', { '/': 'Quill' });
      await web.site('quill.pxf.io', { '/AbC123': answer });
    }
    const { id, run_url } = await addAgent(ctx, { name: 'Quill', run_url: 'https://quill.pxf.io/AbC123' });

    const run = await decideGroup(ctx, 'referral', 'use_plain_address');
    await continueRun(slow, run.id);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ run_url: 'https://quill.example/' });
    await undoRun(ctx, admin, run.id);
    expect(await getAgent(ctx, admin, id)).toMatchObject({ run_url });
  });
});
