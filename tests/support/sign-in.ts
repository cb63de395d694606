export const OWNER = { email: 'owner@example.com', password: 'a long enough password' };

/** The set-up link that the server printed, if it printed one. */
export const printedSetupLink = (site) => /http\S+\/admin\/setup\?token=[\w-]+/.exec(site.printed().stdout)?.[0];

/** Gives the page's browser a session as `OWNER`, whose account is made on first use. It opens no page. */
export async function signIn(page, site) {
  await obtainSession(page, site);
  // The welcome toast would cover part of the first page that the test opens.
  await page.context().clearCookies({ name: 'rollcall_notice' });
}

async function obtainSession(page, site) {
  const accepts = async (url) => (await page.request.post(url, { form: OWNER, maxRedirects: 0 })).status() === 303;
  const setupLink = printedSetupLink(site);
  if (setupLink && (await accepts(setupLink))) return;
  if (await accepts(`${site.url}/admin/login`)) return;

  await site.json(['admin', 'create', OWNER.email], OWNER.password);
  if (!(await accepts(`${site.url}/admin/login`))) throw new Error('The new administrator could not log in');
}
