import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '~/shared/lib/time';
import { admin, anotherInstance, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { freePort } from '~tests/support/ports';
import { startSmtp } from '~tests/support/smtp';
import { checkSmtp } from './check-smtp';
import { forgetSentMail } from './forget-mail';
import { mailTrouble } from './mail-status';
import { listOutbox, retryMail } from './outbox';
import { cancelMail, queueBulkMail, queueMail } from './queue-mail';

const letter = (fields = {}) => ({
  to: 'ada@example.com',
  subject: 'Hello',
  heading: 'A heading',
  paragraphs: ['A paragraph.'],
  ...fields,
});
const privateAction = { label: 'Open', url: '/maker/secret-token', private: true };
const outbox = (ctx) => ctx.db.selectFrom('outbox').selectAll().orderBy('id').execute();

async function smtpServer(options = {}) {
  const smtp = await startSmtp(options);
  onTestFinished(smtp.close);
  return smtp;
}

async function site(options = {}) {
  const smtp = await smtpServer(options);
  return { smtp, ctx: await testContext({ ...smtp.environment, SITE_URL: 'https://agents.example' }) };
}

async function later(ctx, milliseconds) {
  ctx.advance(milliseconds);
  await runJobs(ctx);
}

test("a mail arrives once, in text and HTML, under the site's name", async () => {
  const { ctx, smtp } = await site({ password: 'right' });
  await queueMail(ctx, letter({ action: privateAction, replyTo: 'grace@example.com' }));
  await runJobs(ctx);
  await later(ctx, HOUR);

  expect(smtp.mails).toHaveLength(1);
  const [mail] = smtp.mails;
  expect(mail.from.value).toEqual([{ name: 'Rollcall', address: 'directory@rollcall.example' }]);
  expect(mail.replyTo.text).toBe('grace@example.com');
  expect(mail.links).toContain('https://agents.example/maker/secret-token');
  expect(mail.html).toContain('href="https://agents.example/maker/secret-token"');
});

test('text stays text in headers and in HTML', async () => {
  const { ctx, smtp } = await site();
  const subject = 'Hi\r\nBcc: eve@example.com';
  await queueMail(ctx, letter({ subject, heading: '<b>Bold</b>', quote: '<img src=x>\nsecond line' }));
  await runJobs(ctx);

  const [mail] = smtp.mails;
  expect(mail.recipients).toEqual(['ada@example.com']);
  expect(mail.subject).toBe('Hi Bcc: eve@example.com');
  expect(mail.html).not.toMatch(/<b>|<img/);
  expect(mail.html).toContain('&lt;img src=x&gt;<br>second line');
});

test('private links are never stored in the clear, and not at all once sent', async () => {
  const { ctx } = await site();
  await queueMail(ctx, letter({ action: privateAction, unsubscribeUrl: '/newsletter/unsubscribe/secret-token' }));
  expect(JSON.stringify(await outbox(ctx))).not.toContain('secret-token');
  expect(JSON.stringify(await listOutbox(ctx, admin, { limit: 1 }))).not.toMatch(/secret-token|sealed/);
  await runJobs(ctx);
  expect(await outbox(ctx)).toMatchObject([{ state: 'sent', links_sealed: null }]);
});

test('a mail is not saved when its transaction fails', async () => {
  const ctx = await testContext();
  const failing = ctx.transact(async () => {
    await queueMail(ctx, letter());
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  expect(await outbox(ctx)).toEqual([]);
});

test('a held mail can be cancelled until it is sent', async () => {
  const { ctx, smtp } = await site();
  const undone = await queueMail(ctx, letter({ subject: 'Undone', delayMs: MINUTE }));
  const kept = await queueMail(ctx, letter({ subject: 'Kept', delayMs: MINUTE }));
  await later(ctx, MINUTE - 1);
  expect(await cancelMail(ctx, undone)).toBe(true);
  await later(ctx, 1);
  expect(smtp.mails.map((mail) => mail.subject)).toEqual(['Kept']);
  expect(await cancelMail(ctx, kept)).toBe(false);
});

test('with no server set, mail waits, and goes out once there is one', async () => {
  const ctx = await testContext();
  await queueMail(ctx, letter({ action: privateAction }));
  expect(await ctx.db.selectFrom('jobs').select('name').execute()).toEqual([]);
  await runJobs(ctx);
  expect(await outbox(ctx)).toMatchObject([{ state: 'waiting', last_error: null }]);

  const smtp = await smtpServer();
  await later(await anotherInstance(ctx, { ...smtp.environment, SITE_URL: 'https://later.example' }), MINUTE);
  expect(smtp.mails[0].links).toContain('https://later.example/maker/secret-token');
});

test('mail outlasts an outage of any length, and says why it waits', async () => {
  const port = await freePort();
  const ctx = await testContext({ SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'site@example.com' });
  await queueMail(ctx, letter());
  await queueMail(ctx, letter());
  for (let hour = 0; hour < 20; hour++) await later(ctx, HOUR);
  const waiting = { state: 'waiting', last_error: `The mail server at 127.0.0.1:${port} refused the connection.` };
  expect(await outbox(ctx)).toMatchObject([waiting, waiting]);
  expect(await mailTrouble(ctx)).toBe(waiting.last_error);

  const smtp = await smtpServer({ port });
  await later(ctx, MINUTE);
  expect(smtp.mails).toHaveLength(2);
});

test('a wrong password is named as the cause and never shown', async () => {
  const smtp = await smtpServer({ password: 'right' });
  const ctx = await testContext({ ...smtp.environment, SMTP_URL: smtp.environment.SMTP_URL.replace('right', 'tiger') });
  await queueMail(ctx, letter());
  await runJobs(ctx);

  const [{ state, last_error }] = await outbox(ctx);
  expect(state).toBe('waiting');
  expect(last_error).toContain('user name and password in SMTP_URL');
  expect(last_error).not.toContain('tiger');
  expect(await checkSmtp(ctx)).toEqual({ status: 'failed', message: last_error });
  expect((await checkSmtp(await anotherInstance(ctx, smtp.environment))).status).toBe('ok');
});

test('a refused recipient fails alone, and a deferred one is tried again', async () => {
  const codes = { 'gone@example.com': 550, 'busy@example.com': 451 };
  const { ctx, smtp } = await site({ refuse: (address) => codes[address] });
  for (const to of ['gone@example.com', 'busy@example.com', 'ada@example.com']) await queueMail(ctx, letter({ to }));
  await runJobs(ctx);
  expect((await outbox(ctx)).map(({ state }) => state)).toEqual(['failed', 'waiting', 'sent']);

  delete codes['busy@example.com'];
  await later(ctx, MINUTE);
  expect(smtp.mailsTo('busy@example.com')).toHaveLength(1);
  expect(await mailTrouble(ctx)).toBeNull();

  delete codes['gone@example.com'];
  expect(await retryMail(ctx, admin, { state: 'failed' })).toBe(1);
  await runJobs(ctx);
  expect(smtp.mailsTo('gone@example.com')).toHaveLength(1);
});

test('a mail whose sender died goes again with the same Message-ID', async () => {
  const { ctx, smtp } = await site();
  await queueMail(ctx, letter());
  await runJobs(ctx);
  await ctx.db.updateTable('outbox').set({ state: 'sending' }).execute();
  await later(ctx, 2 * MINUTE);
  expect(smtp.mails).toHaveLength(2);
  expect(smtp.mails[1].messageId).toBe(smtp.mails[0].messageId);
});

test('two instances send each mail once', async () => {
  const { ctx, smtp } = await site();
  const recipients = Array.from({ length: 8 }, (_, index) => `reader-${index}@example.com`);
  for (const to of recipients) await queueMail(ctx, letter({ to }));
  await Promise.all([ctx, await anotherInstance(ctx)].map((instance) => runJobs(instance)));
  expect(smtp.mails.flatMap((mail) => mail.recipients).sort()).toEqual(recipients);
});

test('a mailing gives way to other mail', async () => {
  const { ctx, smtp } = await site();
  await queueBulkMail(ctx, 'digest', [letter({ subject: 'Digest' })]);
  await queueMail(ctx, letter({ subject: 'Reset' }));
  await runJobs(ctx);
  expect(smtp.mails.map((mail) => mail.subject)).toEqual(['Reset', 'Digest']);
});

test('sent mail is forgotten after 30 days, and unsent mail never', async () => {
  const { ctx } = await site({ refuse: (address) => address === 'gone@example.com' && 550 });
  for (const to of ['ada@example.com', 'gone@example.com']) await queueMail(ctx, letter({ to }));
  await runJobs(ctx);
  ctx.advance(31 * DAY);
  await forgetSentMail(ctx);
  expect(await outbox(ctx)).toMatchObject([{ state: 'failed' }]);
});
