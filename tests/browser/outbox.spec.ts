import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { OWNER, signIn } from '../support/sign-in';
import { startSmtp } from '../support/smtp';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

test('refused test mails show the cause, and are discarded or sent again', async ({ page, site }) => {
  let refusal = 550;
  const smtp = await startSmtp({ refuse: () => refusal });
  try {
    await site.restart(smtp.environment);
    await signIn(page, site);
    await page.goto('/admin/outbox');
    const mails = page.getByRole('main').getByRole('listitem');
    for (const count of [1, 2]) {
      await page.getByRole('button', { name: 'Send a test mail' }).click();
      await expect(mails).toHaveCount(count);
    }
    await expect(toastWith(page, `A test mail is queued for ${OWNER.email}`)).toBeVisible();
    await expect(mails).toHaveText([/Mailbox unavailable.*Failed/, /Mailbox unavailable.*Failed/]);

    await mails.first().locator('summary').click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Discard' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
    await expect(toastWith(page, 'Mail discarded')).toBeVisible();
    await expect(mails).toHaveCount(1);

    refusal = undefined;
    await mails.locator('summary').click();
    await page.getByRole('button', { name: 'Retry now' }).click();
    await expect(toastWith(page, 'Trying 1 mail again')).toBeVisible();
    await expect(mails).toContainText('The mail server took it');
    expect(smtp.mailsTo(OWNER.email)).toHaveLength(1);
  } finally {
    await smtp.close();
  }
});
