import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '~tests/support/local-site';
import { formWith, siteUnderTest } from './support/site-under-test';

const PATIENCE = { timeout: 30_000 };

/** Those that have ended and wait to be reaped do not count. */
function processes() {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  const all = lines.map((line) => line.trim().split(/\s+/));
  return all.filter(([, , state]) => !state.startsWith('Z')).map(([pid, parent]) => ({ pid: +pid, parent: +parent }));
}

const workersOf = (site) => processes().flatMap(({ pid, parent }) => (parent === site.pid() ? pid : []));

/** A site whose owner has pressed "Fill from URL" for a page that is not sent until `answer` is called. */
async function siteFilling() {
  const page = await startSite();
  onTestFinished(page.close);
  const asked = new Promise((resolve) => {
    page.pages['/'] = (_request, response) => resolve(() => response.end('<title>Quill</title><p>Drafts replies.'));
  });
  // A schedule could start another worker process, which a signal would kill before it has begun to listen.
  const site = await siteUnderTest({ OUTBOUND_ONLY: page.host }, { jobs: false });
  const admin = await site.signUp();
  const fill = () => site.post('/admin/fill-from-url', { url: page.url }, admin);
  const filling = fill();
  filling.catch(() => {});
  return { site, admin, page, fill, filling, answer: await asked };
}

test('a killed worker process fails its request, is reported, and is replaced', async () => {
  const { site, admin, page, fill, filling } = await siteFilling();
  for (const pid of workersOf(site)) process.kill(pid, 'SIGKILL');
  const failed = await filling;
  expect([failed.status, (await failed.json()).detail]).toEqual([503, expect.stringContaining('ended with SIGKILL')]);
  await site.logged(/A worker process crashed/);
  expect(site.loggedErrors().join()).toContain('A worker process crashed');
  expect(await site.text('/metrics', admin)).toMatch(/rollcall_worker_crashes_total\{cause="other"\} [1-9]/);

  page.pages['/'] = '<title>Quill</title><p>Drafts replies.';
  expect(await (await fill()).json()).toMatchObject({ name: 'Quill' });
  expect(await site.text('/metrics', admin)).toMatch(/rollcall_worker_memory_bytes\{process=".+"\} [1-9]/);
});

test('a killed server leaves no worker process behind', async () => {
  const { site } = await siteFilling();
  const workers = workersOf(site);
  expect(workers).not.toEqual([]);
  await site.stop('SIGKILL');
  await expect.poll(() => processes().filter(({ pid }) => workers.includes(pid)), PATIENCE).toEqual([]);
});

test('a stop signal to every process still lets a request finish its task', async () => {
  const { site, filling, answer } = await siteFilling();
  for (const pid of workersOf(site)) process.kill(pid, 'SIGTERM');
  const stopped = site.stop();
  await expect.poll(() => site.printed().stderr, PATIENCE).toContain('Stopping');
  answer();
  expect(await (await filling).json()).toMatchObject({ name: 'Quill' });
  expect([(await stopped).code, site.loggedErrors()]).toEqual([0, []]);
});

test('other worker processes end before an image that needs much memory is decoded, and stay for the rest', async () => {
  const site = await siteUnderTest({}, { jobs: false });
  const admin = await site.signUp();
  async function workersAfterUpload(progressive) {
    const picture = sharp({ create: { width: 3700, height: 3700, channels: 3, background: 'teal' } });
    const logo = new File([await picture.jpeg({ progressive }).toBuffer()], 'logo.jpg');
    expect(await site.status('/admin/reports', admin)).toBe(200);
    const saved = await site.post('/admin/settings/site', formWith({ intent: 'details', name: 'Quills', logo }), admin);
    expect(saved.status).toBeLessThan(400);
    return workersOf(site).length;
  }
  expect([await workersAfterUpload(false), await workersAfterUpload(true)]).toEqual([2, 1]);
});

test('`serve --no-jobs` leaves jobs to `worker`, and still runs tasks outside itself', async () => {
  const site = await siteUnderTest({}, { jobs: false, alone: true });
  const admin = await site.signUp();
  await site.post('/admin/import', formWith({ file: new File(['name\nQuill'], 'list.csv') }), admin);
  for (const path of ['/og/site.png', '/admin/reports']) expect(await site.status(path, admin)).toBe(200);
  if (process.platform === 'linux') expect(readFileSync(`/proc/${site.pid()}/maps`, 'utf8')).not.toMatch(/libvips/);
  expect((await site.json(['doctor'])).checks).toContainEqual(expect.objectContaining({ check: 'jobs', status: 'ok' }));
  expect(await site.rows('jobs')).toMatchObject([{ name: 'imports.read', attempts: 0 }]);
  expect(await site.rows('schedules')).toEqual([]);

  const worker = site.launch(['worker']);
  onTestFinished(() => worker.child.kill('SIGKILL'));
  await once(worker.child.stdout, 'data');
  await expect.poll(() => site.rows('imports'), PATIENCE).toMatchObject([{ state: 'ready' }]);
  worker.child.kill('SIGTERM');
  expect((await worker.ended).code).toBe(0);
});
