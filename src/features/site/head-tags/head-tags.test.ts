import { expect, test } from 'vitest';
import { adminOfToken, createApiToken } from '~/features/site/access/api-tokens';
import { readSetting } from '~/features/site/settings/settings';
import { admin, testContext } from '~tests/support/context';
import { analyticsOrigins, headTagsSetting } from './head-tags';
import { saveHeadTags } from './save-head-tags';
import { scriptsHtml } from './write-head-tags';

test('a script is kept as it was pasted, and emptying it closes the policy again', async () => {
  const ctx = await testContext();
  const scripts =
    '<script async src="https://tags.example/a.js?id=1&amp;b"></script>\n<script>a < b && "&amp;"</script>';
  await saveHeadTags(ctx, admin, { scripts, other_origins: '*.Stats.example, https://tags.example/' });
  const saved = await readSetting(ctx, headTagsSetting);
  expect(scriptsHtml(saved)).toBe(scripts);
  expect(analyticsOrigins(saved)).toEqual(['https://tags.example', 'https://*.stats.example']);

  await saveHeadTags(ctx, admin, { scripts: '', other_origins: 'stats.example' });
  expect(analyticsOrigins(await readSetting(ctx, headTagsSetting))).toEqual([]);
});

test('an API token cannot add a script, which would go on running after it is revoked', async () => {
  const ctx = await testContext();
  const byToken = await adminOfToken(ctx, (await createApiToken(ctx, admin, 'Scripts')).token);
  await expect(saveHeadTags(ctx, byToken, { scripts: '<script src="/a.js"></script>' })).rejects.toThrow(
    'An API token cannot do this',
  );
});

test.each([
  [{ verification: 'abc123' }, 'Paste whole <meta> tags'],
  [{ verification: '<meta name="robots" content="noindex">' }, 'A verification tag has a name'],
  [{ scripts: '<script src="/a.js"></script><img src="x">' }, 'Paste whole <script> tags'],
  [{ scripts: '<script src="/a.js" onload="go()"></script>' }, '“onload”'],
  [{ scripts: '<script src="data:text/javascript,1"></script>' }, 'not a web address'],
  [{ other_origins: "a.example;script-src 'unsafe-inline'" }, 'is not a host'],
  [{ other_origins: '*' }, 'is not a host'],
])('%j is refused', async (form, message) => {
  await expect(saveHeadTags(await testContext(), admin, form)).rejects.toThrow(message);
});
