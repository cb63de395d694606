import { expect, test } from 'vitest';
import {
  affiliateUrlsByAgent,
  matchAffiliateLinks,
  saveAffiliateLinks,
} from '~/features/income/affiliates/affiliate-links';
import { noteBackupHealth, readBackupHealth, reportBackupProblem } from '~/features/operations/backups/backup-health';
import { saveSourceSettings } from '~/features/research/generator/sources/source-settings';
import { aiSetting, DEFAULT_MODEL } from '~/features/site/ai/ai-settings';
import { replaceRetiredDefault } from '~/features/site/ai/retired-default';
import { readSetting, saveSettingAsSystem } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import { BASE_URLS, githubAccess, sourcesSetting } from '~/features/site/settings/sources';
import { addAgent, admin, testContext } from '~tests/support/context';

/** Changes a stored setting as another process would have, before the change feed has told this one. */
async function changeUnheard(ctx, name, patch) {
  const { value } = await ctx.db
    .selectFrom('settings')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  await ctx.db
    .updateTable('settings')
    .set({ value: { ...value, ...patch } })
    .where('name', '=', name)
    .execute();
}

test('saving the sources does not bring back a token that was just removed', async () => {
  const ctx = await testContext();
  await saveSettingAsSystem(ctx, sourcesSetting, { github_token_sealed: ctx.secrets.encrypt('ghp_old') });
  expect((await githubAccess(ctx)).token).toBe('ghp_old');
  await changeUnheard(ctx, 'sources', { github_token_sealed: null });
  await saveSourceSettings(ctx, admin, { github_base_url: BASE_URLS.github });
  expect((await githubAccess(ctx)).token).toBeNull();
});

test('saving the affiliate links keeps the agent that a merge just gave an item', async () => {
  const ctx = await testContext();
  const [, kept] = [await addAgent(ctx, { name: 'Quill' }), await addAgent(ctx)];
  const item = { toolName: 'Quill', affiliateUrl: 'https://paid.example/' };
  await saveAffiliateLinks(ctx, admin, [item]);
  await matchAffiliateLinks(ctx, admin);
  await changeUnheard(ctx, 'affiliate-links', { links: [{ ...item, agentId: kept.id }] });
  await saveAffiliateLinks(ctx, admin, [item]);
  expect([...(await affiliateUrlsByAgent(ctx)).keys()]).toEqual([kept.id]);
});

test('a model that was just chosen is not replaced as a retired default', async () => {
  const ctx = await testContext();
  await saveSettingAsSystem(ctx, aiSetting, { model: DEFAULT_MODEL });
  await readSetting(ctx, aiSetting);
  await changeUnheard(ctx, aiSetting.name, { model: 'chosen', model_chosen: true });
  await replaceRetiredDefault(ctx, DEFAULT_MODEL, [{ id: 'gpt-99', shutdown_date: null }]);
  const row = await ctx.db.selectFrom('settings').select('value').where('name', '=', aiSetting.name).executeTakeFirst();
  expect(row.value.model).toBe('chosen');
});

test('failing backups that were just announced are not announced again', async () => {
  const ctx = await testContext();
  await saveSettingAsSystem(ctx, siteSetting, { contact_email: 'owner@example.com' });
  await noteBackupHealth(ctx, { problem: null });
  await readBackupHealth(ctx);
  await changeUnheard(ctx, 'backup health', { problem: 'The disk is full' });
  await reportBackupProblem(ctx, 'The disk is full');
  expect(await ctx.db.selectFrom('outbox').select('subject').execute()).toEqual([]);
});
