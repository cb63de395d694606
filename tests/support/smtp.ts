import { setTimeout as sleep } from 'node:timers/promises';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * A real SMTP server on loopback. Pass `smtp.environment` to the site, and call `smtp.close()` at the end.
 * Each of `smtp.mails` is mailparser's result, plus `recipients` from the envelope and the `links` in its text.
 * `refuse(address)` may return an SMTP code to turn a recipient away; `password` makes signing in necessary.
 */
export async function startSmtp({ port = 0, refuse = (_address) => undefined, password = undefined } = {}) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: !password,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: (auth, _session, done) =>
      auth.password === password ? done(null, { user: auth.username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refuse(address);
      done(responseCode ? Object.assign(new Error('Mailbox unavailable'), { responseCode }) : undefined);
    },
    onData(stream, session, done) {
      simpleParser(stream).then((mail) => {
        const recipients = session.envelope.rcptTo.map(({ address }) => address);
        mails.push({ ...mail, recipients, links: mail.text?.match(/https?:\/\/\S+/g) ?? [] });
        done();
      }, done);
    },
  });
  // A site that is stopped mid-mail resets its connection.
  server.on('error', () => {});
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  const address = `127.0.0.1:${server.server.address().port}`;
  const mailsTo = (recipient) => mails.filter(({ recipients }) => recipients.includes(recipient));

  return {
    environment: {
      SMTP_URL: password ? `smtp://site:${password}@${address}` : `smtp://${address}`,
      MAIL_FROM: 'directory@rollcall.example',
    },
    mails,
    mailsTo,
    /** The first mail to an address whose subject matches, once it has arrived. */
    async waitForMail(recipient, subject = /./, timeoutMs = 20_000) {
      for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(50)) {
        const mail = mailsTo(recipient).find((each) => subject.test(each.subject));
        if (mail) return mail;
      }
      throw new Error(`No mail to ${recipient} matches ${subject}. Received: ${mails.map((mail) => mail.subject)}`);
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
