import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { OWNER, printedSetupLink, signIn } from '../support/sign-in';
import { startSmtp } from '../support/smtp';
import { totpCode } from '../support/totp';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const fill = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);

async function logIn(page, { email, password }) {
  await fill(page, 'Email', email);
  await fill(page, 'Password', password);
  await press(page, 'Log in');
}

async function signOut(page) {
  await press(page, 'Sign out');
  await expect(page).toHaveURL('/admin/login');
  // Signing out loads a new document, whose address shows before its content does.
  await page.waitForLoadState();
}

test('the login page gives the specified messages, and leads only to admin pages', async ({ page, site }) => {
  await site.json(['admin', 'create', 'Owner@Example.com'], `${OWNER.password}\r\n`);
  await page.goto('/admin/audit?area=admin');
  await expect(page.getByText('Authentication Required')).toBeVisible();
  await logIn(page, { ...OWNER, password: 'not the password' });
  await expect(page.getByRole('alert').filter({ hasText: 'Login Failed' })).toContainText('Invalid email or password');
  await press(page, 'Show');
  await expect(page.getByLabel('Password')).toHaveAttribute('type', 'text');
  await logIn(page, OWNER);
  await expect(page).toHaveURL('/admin/audit?area=admin');
  await expect(toastWith(page, 'Login Successful')).toContainText('Welcome to the admin dashboard');

  for (const next of ['//elsewhere.example', '/\\elsewhere.example', '/admin/..//elsewhere.example', '/go/aider']) {
    const response = await page.request.get('/admin/login', { params: { next }, maxRedirects: 0 });
    expect(response.headers().location).toBe('/admin/dashboard');
  }
  await signOut(page);
  await page.goto('/admin');
  await expect(page.getByRole('heading', { name: 'Admin Login' })).toBeVisible();
});

test('a forged X-Forwarded-For buys no more attempts', async ({ site, request }) => {
  await site.json(['admin', 'create', OWNER.email], OWNER.password);
  const statuses = [];
  for (let n = 1; n <= 6; n++) {
    const headers = { 'x-forwarded-for': `203.0.113.${n}` };
    statuses.push((await request.post('/admin/login', { form: { ...OWNER, password: 'a guess' }, headers })).status());
  }
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });
    const audit = (page) => (javaScriptEnabled ? expectAccessible(page) : undefined);

    test('the owner sets up the site, turns on TOTP and logs in with it @postgres', async ({ page, site }) => {
      const link = printedSetupLink(site);
      await site.stop();
      await site.start();
      await page.goto(link);
      await audit(page);
      await fill(page, 'Email', OWNER.email);
      await fill(page, 'Password', OWNER.password);
      await page.getByLabel('Recheck listings').check();
      await press(page, 'Create account');
      await expect(page).toHaveURL('/admin/dashboard');
      expect((await page.goto(link)).status()).toBe(403);
      await page.goto('/admin/settings/site');
      await expect(page.getByLabel('Recheck listings')).toBeChecked();
      await expect(page.getByLabel('Fetch for entries')).not.toBeChecked();

      await page.goto('/admin/account');
      await fill(page, 'Your password', OWNER.password);
      await press(page, 'Set up two-factor sign-in');
      await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
      await audit(page);
      const key = await page.getByText('Or type this key into the app').locator('code').textContent();
      await fill(page, 'Code from the app', totpCode(key, 10));
      await press(page, 'Turn on');
      await expect(page.getByText('That code is wrong')).toBeVisible();
      await fill(page, 'Code from the app', totpCode(key).replace(/^.../, '$& '));
      await press(page, 'Turn on');
      const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
      await expect(codes).toHaveCount(10);
      await audit(page);

      for (const code of [await codes.first().textContent(), totpCode(key, 1)]) {
        await signOut(page);
        await logIn(page, OWNER);
        await fill(page, 'Code', code);
        await audit(page);
        await press(page, 'Verify');
        await expect(page).toHaveURL('/admin/dashboard');
      }

      await site.json(['admin', 'reset-password', OWNER.email, '--remove-totp'], 'set by command');
      await page.goto('/admin/account');
      await logIn(page, { ...OWNER, password: 'set by command' });
      await expect(page.getByRole('button', { name: 'Set up two-factor sign-in' })).toBeVisible();
    });

    test('a colleague is invited, forgets the password and resets it by mail', async ({ page, site }) => {
      const colleague = { email: 'colleague@example.com', password: 'the second choice' };
      const smtp = await startSmtp();
      try {
        await site.restart(smtp.environment);
        await signIn(page, site);
        await page.goto('/admin/team');
        await fill(page, 'Invite by email', colleague.email);
        await press(page, 'Invite');
        const link = await page.getByLabel(/^Invitation link/).inputValue();
        expect((await smtp.waitForMail(colleague.email, /invited/)).links).toContain(link);
        await audit(page);
        await signOut(page);

        await page.goto(link);
        await audit(page);
        await fill(page, 'Password', 'the first choice');
        await press(page, 'Accept invitation');
        await expect(page).toHaveURL('/admin/dashboard');
        await signOut(page);
        await audit(page);

        await page.getByRole('link', { name: 'Forgot password?' }).click();
        await expect(page.getByRole('heading', { name: 'Forgot password' })).toBeVisible();
        await fill(page, 'Email', colleague.email);
        await press(page, 'Send reset link');
        await expect(page.getByText('Request received')).toBeVisible();
        await audit(page);
        const [reset] = (await smtp.waitForMail(colleague.email, /Reset/)).links;
        await page.goto(reset);
        await audit(page);
        await fill(page, 'New password', colleague.password);
        await press(page, 'Change password');
        await expect(page.getByText('Password changed')).toBeVisible();
        await logIn(page, colleague);
        await expect(page).toHaveURL('/admin/dashboard');
        expect((await page.goto(reset)).status()).toBe(403);
        expect(site.printed().stderr).not.toContain(new URL(reset).searchParams.get('token'));
      } finally {
        await smtp.close();
      }
    });
  });
}
