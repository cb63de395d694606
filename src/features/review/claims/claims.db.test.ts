import { expect, test } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import { editAgent } from '~/features/review/editing/edit-agent';
import { agentBehindLink, issueMakerLink } from '~/features/review/queue/maker-links';
import { queueCounts } from '~/features/review/queue/queue-counts';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { DAY } from '~/shared/lib/time';
import { checkedSite, PRODUCT_PAGE } from '~tests/support/checked-site';
import { admin } from '~tests/support/context';
import { stated } from '~tests/support/details';
import { repositoryPages } from '~tests/support/github';
import { runJobs } from '~tests/support/jobs';
import { mailingSite } from '~tests/support/mailing-site';
import { claimByEmail, claimBySite, claimOptions, finishClaim, openClaim } from './claims';
import { ownershipOf } from './ownership';

const claimant = { slug: 'minutely', address: '203.0.113.1' };
const opens = (ctx, link) => agentBehindLink(ctx, link.split('/').at(-1));

async function claimBegunBySite() {
  const listed = await checkedSite();
  await saveSettingAsSystem(listed.ctx, switchesSetting, { listing_checks: true });
  const key = await claimBySite(listed.ctx, claimant);
  const finish = (given = key) => finishClaim(listed.ctx, { ...claimant, key: given });
  return { ...listed, ...(await openClaim(listed.ctx, 'minutely', key)), finish };
}

test('a mailed link hands the listing over once, and ends earlier links', async () => {
  const { ctx, smtp } = await mailingSite();
  const { agent, row } = await checkedSite({ submitter_email: 'stranger@example.com' }, ctx);
  const earlier = await issueMakerLink(ctx, agent.id);
  await claimByEmail(ctx, { ...claimant, email: 'ada@minutely.example' });
  await runJobs(ctx);
  const key = new URL(smtp.mailsTo('ada@minutely.example')[0].links[0]).searchParams.get('key');
  expect((await row()).verified_maker).toBe(false);

  const link = await finishClaim(ctx, { ...claimant, key });
  expect(await opens(ctx, link)).toMatchObject({
    verified_maker: true,
    submitter_email: 'ada@minutely.example',
    submitter_confirmed: true,
  });
  await expect(opens(ctx, earlier)).rejects.toMatchObject({ code: 'not_found' });
  await expect(finishClaim(ctx, { ...claimant, key })).rejects.toThrow('has been used');
});

test('an address at any other domain is refused', async () => {
  const { ctx } = await checkedSite({}, (await mailingSite()).ctx);
  for (const domain of ['gmail.com', 'notminutely.example', 'minutely.example.com', 'users.minutely.example']) {
    await expect(claimByEmail(ctx, { ...claimant, email: `ada@${domain}` })).rejects.toThrow('at minutely.example');
  }
});

test.each([
  ['https://www.acme.co.uk/agent', ['acme.co.uk'], true],
  ['https://app.acme.com', ['acme.com', 'app.acme.com'], true],
  ['https://acme.github.io', [], true],
  ['https://lab.cs.example.edu', [], true],
  ['https://github.com/acme/agent', [], false],
  ['https://chatgpt.com/g/g-1', [], false],
  ['https://mail.yahoo.co.jp/agent', [], false],
  ['https://proton.me/lumo', [], false],
])('%s can be claimed by mail at %j, and by its site: %s', (url, mailDomains, ownsSite) => {
  expect(ownershipOf(url)).toEqual({ mailDomains, ownsSite });
});

test('a meta tag counts in the head, and not in the body or a comment', async () => {
  const { site, metaTag, finish, row } = await claimBegunBySite();
  for (const html of [
    PRODUCT_PAGE + metaTag,
    `<head><!-- ${metaTag} --></head>`,
    `<body><head>${metaTag}</head></body>`,
  ]) {
    site.pages['/'] = html;
    await expect(finish()).rejects.toThrow('The page: the token is not in it. The file: it answers 404.');
  }
  site.pages['/'] = `<!doctype html>\n<html>\n<head>\n<title>A</title>\n${metaTag}</head><body></body></html>`;
  await finish();
  expect((await row()).verified_maker).toBe(true);
});

test('a well-known file counts as an editor saves it, but the public token finishes nothing', async () => {
  const { site, token, fileUrl, finish } = await claimBegunBySite();
  site.pages[new URL(fileUrl).pathname] = `\ufeff${token}\r\n`;
  await expect(finish(token)).rejects.toThrow('expired');
  expect(await finish()).toMatch(/^\/maker\//);
});

test('a token on a site that the listed one redirects to does not count', async () => {
  const { web, site, metaTag, finish } = await claimBegunBySite();
  await web.site('other.example', { '*': metaTag });
  site.pages = { '*': { status: 302, headers: { location: 'https://other.example/' } } };
  await expect(finish()).rejects.toThrow('redirects to another site');
});

test.each([
  ['the domain is taken over', (ctx, id) => updateAgent(ctx, id, { health: 'taken_over' })],
  ['the address changes', (ctx, id) => updateAgent(ctx, id, { run_url: 'https://minutely.example/new' })],
  ['a week passes', (ctx) => ctx.advance(8 * DAY)],
])('a claim lapses when %s', async (_what, change) => {
  const { ctx, site, agent, metaTag, finish } = await claimBegunBySite();
  site.pages = { '*': metaTag };
  await change(ctx, agent.id);
  await expect(finish()).rejects.toThrow(/expired|changed hands/);
});

test('with no mail server and every switch off, no way is offered', async () => {
  const { ctx } = await checkedSite();
  expect((await claimOptions(ctx, 'minutely')).obstacle).toMatch(/not set up/);
  await expect(claimBySite(ctx, claimant)).rejects.toMatchObject({ code: 'forbidden' });
});

test('a claim is in the audit log', async () => {
  const { ctx, agent, site, metaTag, finish } = await claimBegunBySite();
  site.pages['/'] = `<head>${metaTag}</head>`;
  await finish();
  const rows = await ctx.db.selectFrom('audit_log').selectAll().where('subject_id', '=', agent.id).execute();
  expect(rows).toMatchObject([{ actor: 'Its maker', action: 'agent.claim' }]);
});

test.each([
  ['is revoked', { verified_maker: false }],
  ['is revoked by a script that sends every field', { verified_maker: false, submitter_email: 'ada@minutely.example' }],
  ['ends with a move to another site', { run_url: 'https://elsewhere.example' }],
])('once a claim %s, the claimant has no link, no correction and no further mail', async (_how, edit) => {
  const { ctx, smtp } = await mailingSite();
  const { agent } = await checkedSite({ verified_maker: true, submitter_email: 'ada@minutely.example' }, ctx);
  const republish = async () => {
    for (const status of ['pending', 'approved']) await editAgent(ctx, admin, agent.id, { status });
  };
  await republish();
  const link = await issueMakerLink(ctx, agent.id);
  await proposeRevision(ctx, { agentId: agent.id, origin: 'maker', patch: { name: 'Casino' } });

  await editAgent(ctx, admin, agent.id, edit);
  expect((await queueCounts(ctx)).revisions).toBe(0);
  await expect(opens(ctx, link)).rejects.toMatchObject({ code: 'not_found' });
  expect(await ctx.db.selectFrom('outbox').select('subject').execute()).toEqual([]);
  await republish();
  ctx.advance(DAY);
  await runJobs(ctx);
  expect(smtp.mailsTo('ada@minutely.example')).toEqual([]);
});

test('a move within the domain keeps the claim, with its address, link and correction', async () => {
  const { ctx, agent } = await checkedSite({ verified_maker: true, submitter_email: 'ada@minutely.example' });
  const link = await issueMakerLink(ctx, agent.id);
  await proposeRevision(ctx, { agentId: agent.id, origin: 'maker', patch: { name: 'Minutely Pro' } });

  await editAgent(ctx, admin, agent.id, { run_url: 'https://app.minutely.example' });
  expect(await opens(ctx, link)).toMatchObject({ verified_maker: true, submitter_email: 'ada@minutely.example' });
  expect((await queueCounts(ctx)).revisions).toBe(1);
});

async function claimBegunInRepository(run_url) {
  const listed = await checkedSite({ run_url });
  const github = await listed.web.site('api.github.com');
  github.repository = (path, fields) => Object.assign(github.pages, repositoryPages(path, fields));
  await saveSettingAsSystem(listed.ctx, switchesSetting, { listing_checks: true });
  const key = await claimBySite(listed.ctx, claimant);
  const finish = () => finishClaim(listed.ctx, { ...claimant, key });
  return { ...listed, ...(await openClaim(listed.ctx, 'minutely', key)), github, finish };
}

test('a file in the listed repository claims it, and the claim does not follow it to another', async () => {
  const { ctx, agent, github, file, token, finish, row } = await claimBegunInRepository('https://github.com/ada/notes');
  await expect(finish()).rejects.toThrow('The default branch of ada/notes has no rollcall-verification.txt');
  github.repository('ada/notes', { files: { [file]: 'an earlier token' } });
  await expect(finish()).rejects.toThrow('The token is not in rollcall-verification.txt');
  github.repository('ada/notes', { files: { [file]: `\ufeff${token}\r\n` } });
  expect(await opens(ctx, await finish())).toMatchObject({ verified_maker: true });

  await updateAgent(ctx, agent.id, { run_url: 'https://github.com/Ada/Notes#readme' });
  expect((await row()).verified_maker).toBe(true);
  await updateAgent(ctx, agent.id, { run_url: 'https://github.com/somebody/else' });
  expect((await row()).verified_maker).toBe(false);
});

test('a listed folder needs the file in that folder, on the default branch', async () => {
  const { github, file, token, finish } = await claimBegunInRepository('https://github.com/ada/all/tree/1f2e3d/notes');
  github.repository('ada/all', { files: { 'rollcall-verification.txt': token } });
  await expect(finish()).rejects.toThrow('has no notes/rollcall-verification.txt');
  github.repository('ada/all', { files: { [file]: token } });
  await finish();
  expect(JSON.stringify(github.requests)).toContain('/contents/notes/');
  expect(JSON.stringify(github.requests)).not.toContain('1f2e3d');
});

test('a repository that a listing only links to claims nothing', async () => {
  const details = stated({ repository_url: 'https://github.com/ada/notes' });
  const { ctx } = await checkedSite({ run_url: 'https://chatgpt.com/g/g-1', details });
  await saveSettingAsSystem(ctx, switchesSetting, { listing_checks: true });
  await expect(claimBySite(ctx, claimant)).rejects.toThrow('many people share');
});
