import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { deliverMailJob } from '~/features/site/mail/queue-mail';
import { testOnce } from '../support/context';
import { startSmtp } from '../support/smtp';
import { startRelay } from './support/relay';
import { formWith, siteUnderTest, statusOf } from './support/site-under-test';

/** `.ci/run --full` makes it twenty. */
const KILLS = Number(process.env.FAULTS_KILLS ?? 3);
/** An import may end just before a kill. The kills go on, up to this many more, until one has interrupted an import. */
const SPARE_KILLS = 10;
const ROWS_PER_IMPORT = 3000;

/** Stands in for the minute in which a dead process's leases end and a decision's mail is held. */
async function skipWaits({ database: { db } }) {
  const now = new Date();
  await db.updateTable('jobs').set({ run_at: now }).where('state', '!=', 'failed').execute();
  await db.updateTable('outbox').set({ due_at: now }).where('state', 'in', ['waiting', 'sending']).execute();
  await db.updateTable('schedules').set({ next_at: now }).where('name', '=', deliverMailJob.name).execute();
}

/** Four kinds of write, each repeated until the server is gone, with a record of those that it acknowledged. */
function createWriters(site, admin) {
  const acknowledged = { votes: [], comments: [], submissions: [], approvals: [] };
  const refusals = [];
  let serial = 0;
  let decided = 0;

  async function accepted(reply) {
    const body = await reply.json();
    if (!reply.ok) throw refusals.push(body);
    return body;
  }
  const writes = {
    async votes() {
      const vote = serial++ % 3 === 0 ? 'downvote' : 'upvote';
      const reply = await site.vote('popular', vote);
      await accepted(reply);
      return `${/rollcall_visitor=([\w-]+)/.exec(reply.headers.get('set-cookie'))[1]} ${vote}`;
    },
    comments: async () => (await accepted(await site.comment('popular', `Comment ${serial++}`))).id,
    async submissions() {
      const email = `maker-${serial++}@example.com`;
      return { id: (await accepted(await site.submit(`Entry ${serial}`, email))).id, email };
    },
    async approvals() {
      const entry = acknowledged.submissions[decided];
      if (!entry) return undefined;
      decided++;
      await accepted(await site.send(`PATCH /api/v1/admin/agents/${entry.id}`, { status: 'approved' }, admin));
      return entry;
    },
  };

  // Each mail takes the test's SMTP server a tenth of a second, so the writes that cause mail are spaced out.
  const pauses = { votes: 0, comments: 0, submissions: 600, approvals: 100 };
  async function keepWriting(kind) {
    for (; ; await sleep(pauses[kind])) {
      if (!site.isUp) return;
      const write = await writes[kind]();
      if (write) acknowledged[kind].push(write);
    }
  }
  return { acknowledged, refusals, run: () => Promise.allSettled(Object.keys(writes).map(keepWriting)) };
}

async function startImport(site, admin, number) {
  const row = (_, n) => `Import ${number} row ${n},https://i${number}-${n}.example,Sorts the mail of a busy team.`;
  const file = new File(
    [['name,url,description', ...Array.from({ length: ROWS_PER_IMPORT }, row)].join('\n')],
    'list.csv',
  );
  const page = (await site.post('/admin/import', formWith({ file }), admin)).headers.get('location');
  const read = async () => (await site.rows('imports')).find(({ id }) => page.endsWith(id));
  await expect.poll(read).toMatchObject({ state: 'ready' });
  expect(await statusOf(await site.post(page, { intent: 'start', approve: 'on' }, admin))).toBe(200);
  return read;
}

const countBy = (rows, column) => {
  const counts = {};
  for (const row of rows) counts[row[column]] = (counts[row[column]] ?? 0) + 1;
  return counts;
};

test('repeated kills lose no acknowledged write, no job and no mail', { timeout: 900_000 }, async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const site = await siteUnderTest(smtp.environment);
  const admin = await site.signUp();
  await site.publish(admin, { name: 'Popular' });
  const { acknowledged, refusals, run } = createWriters(site, admin);
  let imports = 0;
  let killedMidImport = 0;
  let readImport: Awaited<ReturnType<typeof startImport>> | undefined;

  for (const [kills, delay] of fc.sample(fc.nat(150), KILLS + SPARE_KILLS).entries()) {
    if (kills >= KILLS && killedMidImport > 0) break;
    if ((await readImport?.())?.state !== 'running') readImport = await startImport(site, admin, ++imports);
    const before = { rows: (await readImport()).created, approvals: acknowledged.approvals.length };
    site.isUp = true;
    const writing = run();
    await expect.poll(() => acknowledged.approvals.length > before.approvals || refusals.length > 0).toBe(true);
    await expect.poll(readImport).toSatisfy(({ created, state }) => created > before.rows || state === 'done');
    // This waits for nothing: it moves each kill to another point among the writes.
    await sleep(delay);
    await site.stop('SIGKILL');
    site.isUp = false;
    await writing;
    expect(refusals).toEqual([]);
    if ((await readImport()).state === 'running') killedMidImport++;
    await skipWaits(site);
    await site.start();
  }
  expect(killedMidImport).toBeGreaterThan(0);

  const unsent = async () => (await site.rows('outbox')).filter(({ state }) => state !== 'sent').length;
  await expect.poll(unsent, { timeout: 240_000, interval: 500 }).toBe(0);
  await expect.poll(() => site.rows('jobs')).toEqual([]);

  const [agents, votes, comments, outbox] = await Promise.all(['agents', 'votes', 'comments', 'outbox'].map(site.rows));
  const missing = (wanted, present) => wanted.filter((one) => !present.includes(one));
  const idsOf = (rows) => rows.map(({ id }) => id);
  for (const writes of Object.values(acknowledged)) expect(writes.length).toBeGreaterThanOrEqual(KILLS);
  expect(
    missing(
      acknowledged.votes,
      votes.map((row) => `${row.visitor_id} ${row.vote}`),
    ),
  ).toEqual([]);
  expect(missing(acknowledged.comments, idsOf(comments))).toEqual([]);
  expect(missing(idsOf(acknowledged.submissions), idsOf(agents))).toEqual([]);
  const approved = agents.filter(({ status }) => status === 'approved');
  expect(missing(idsOf(acknowledged.approvals), idsOf(approved))).toEqual([]);

  const { upvote, downvote } = countBy(votes, 'vote');
  expect(agents.find(({ slug }) => slug === 'popular')).toMatchObject({ upvotes: upvote, downvotes: downvote });
  const statusCounts = (await site.rows('status_counts')).filter(({ count }) => count !== 0);
  expect(Object.fromEntries(statusCounts.map(({ status, count }) => [status, count]))).toEqual(
    countBy(agents, 'status'),
  );
  expect((await (await site.get('/api/v1/agents')).json()).total).toBe(approved.length);
  for (const { id, state, created, duplicates } of await site.rows('imports'))
    expect([state, created, duplicates, countBy(agents, 'batch')[id]]).toEqual([
      'done',
      ROWS_PER_IMPORT,
      0,
      ROWS_PER_IMPORT,
    ]);

  // Acknowledged or not, a submission that was saved has its mails, each under one Message-ID.
  for (const { name, status, submitter_email } of agents.filter((agent) => agent.submitter_email)) {
    const subjects = new Map(smtp.mailsTo(submitter_email).map((mail) => [mail.messageId, mail.subject]));
    const expected = [`We received ${name}`, ...(status === 'approved' ? [`${name} was approved`] : [])];
    expect([...subjects.values()].sort()).toEqual(expected.sort());
  }
  expect(new Set(smtp.mails.map((mail) => mail.messageId))).toEqual(new Set(outbox.map((mail) => mail.message_id)));
});

testOnce('a mail that was out when the server died goes again under the same Message-ID', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const relay = await startRelay(smtp.environment.SMTP_URL);
  relay.onSend = (bytes) => bytes.toString().endsWith('.\r\n') && relay.silence();
  const site = await siteUnderTest({ ...smtp.environment, SMTP_URL: relay.url });

  await site.submit('Quill', 'maker@example.com');
  const { messageId } = await smtp.waitForMail('maker@example.com');
  await site.stop('SIGKILL');
  await skipWaits(site);
  await site.start(smtp.environment);
  await expect.poll(() => smtp.mails.map((mail) => mail.messageId)).toEqual([messageId, messageId]);
});
