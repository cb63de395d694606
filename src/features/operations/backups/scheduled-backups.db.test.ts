import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { countAgents } from '~/features/catalog/agents/status-counts';
import { checkBackups } from '~/features/operations/status/check-backups';
import { createAdmin } from '~/features/site/access/accounts';
import { readSetting, saveSettingAsSystem } from '~/features/site/settings/settings';
import { DAY } from '~/shared/lib/time';
import { OWNER } from '~tests/support/accounts';
import { addAgent, admin, anotherInstance, scratchFolder, testContext, testOnce } from '~tests/support/context';
import { lacks } from '~tests/support/programs';
import { startBucket } from '~tests/support/s3';
import { readBackupHealth } from './backup-health';
import { downloadKeptBackup } from './download-backup';
import { listKeptBackups, saveBackupSchedule } from './kept-backups';
import { restoreBackup } from './restore-backup';
import { backUpIfDue } from './scheduled-backups';

const BACKUP_PASSPHRASE = 'a passphrase for tests alone';

const padding = { name: 'padding', label: '', schema: z.object({ text: z.string().default('') }) };

async function scheduledSite(variables) {
  const ctx = await testContext(variables);
  await createAdmin(ctx, admin, OWNER);
  await addAgent(ctx, { name: 'Quill' });
  await saveBackupSchedule(ctx, admin, { frequency: 'daily', keep: 2 });
  return ctx;
}

const warnings = (ctx) => ctx.db.selectFrom('outbox').select(['recipient', 'subject']).execute();

testOnce('a scheduled backup is encrypted, tried, and restores only with its passphrase', async () => {
  const ctx = await scheduledSite({ BACKUP_PASSPHRASE });
  await backUpIfDue(ctx);
  expect(await readBackupHealth(ctx)).toMatchObject({ problem: null, trial: { agents: 1 } });
  const [{ name }] = await listKeptBackups(ctx);
  const path = join(scratchFolder(), 'renamed');
  writeFileSync(path, await buffer((await downloadKeptBackup(ctx, admin, name)).content));
  expect(readFileSync(path, 'latin1')).toMatch(/^age-encryption\.org\/v1\n-> scrypt /);

  const restoreWith = async (variables) => restoreBackup(await testContext(variables), admin, path);
  await expect(restoreWith({})).rejects.toThrow('Set BACKUP_PASSPHRASE');
  await expect(restoreWith({ BACKUP_PASSPHRASE: 'another one altogether' })).rejects.toThrow('does not open');
  expect((await restoreWith({ BACKUP_PASSPHRASE })).rows.agents).toBe(1);
});

test('a kept backup of several megabytes, which PostgreSQL holds in parts, comes back whole', async () => {
  const ctx = await scheduledSite({});
  const text = randomBytes(2 * 1024 * 1024).toString('base64');
  await saveSettingAsSystem(ctx, padding, { text });
  await backUpIfDue(ctx);
  const [{ name }] = await listKeptBackups(ctx);
  const path = join(scratchFolder(), name);
  writeFileSync(path, await buffer((await downloadKeptBackup(ctx, admin, name)).content));

  const rebuilt = await testContext();
  await restoreBackup(rebuilt, admin, path);
  expect((await readSetting(rebuilt, padding)).text === text).toBe(true);
});

testOnce.skipIf(lacks('weed'))(
  'a bucket gets the newest few, and its failures are reported once and pass',
  async () => {
    const bucket = await startBucket();
    const ctx = await scheduledSite({ ...bucket.env, BACKUP_S3_FOLDER: 'site' });
    await bucket.client.putObject('site/notes.txt', 'The owner’s own');
    for (let day = 0; day < 3; day++) {
      await backUpIfDue(ctx);
      ctx.advance(DAY);
    }
    expect(await bucket.names()).toEqual([
      'site/notes.txt',
      'site/rollcall-2027-03-02-120000.backup',
      'site/rollcall-2027-03-03-120000.backup',
    ]);

    // With a wrong key the backup is still made here, and the owner hears of it once.
    const locked = await anotherInstance(ctx, { BACKUP_S3_SECRET_ACCESS_KEY: 'a wrong one' });
    for (const _ of [1, 2]) await expect(backUpIfDue(locked)).rejects.toThrow(/^Sending the backup failed.*403/);
    expect(await warnings(ctx)).toEqual([{ recipient: OWNER.email, subject: 'Your site’s backups are failing' }]);
    expect((await listKeptBackups(locked))[0].name).toBe('rollcall-2027-03-04-120000.backup');

    // One too large for a single request goes in parts, and comes back whole.
    await saveSettingAsSystem(ctx, padding, { text: randomBytes(9 * 1024 * 1024).toString('base64') });
    ctx.advance(DAY);
    const mended = await anotherInstance(ctx);
    await backUpIfDue(mended);
    expect(await checkBackups(mended)).toMatchObject({ message: expect.stringContaining('holds 2 backups') });
    const path = join(scratchFolder(), 'fetched.backup');
    writeFileSync(path, Buffer.from(await bucket.client.getObjectArrayBuffer((await bucket.names()).at(-1))));
    const rebuilt = await testContext();
    await restoreBackup(rebuilt, admin, path);
    expect((await countAgents(rebuilt)).total).toBe(1);

    // The weekly trial reads the bucket's copy, so it notices damage there.
    ctx.advance(3 * DAY);
    await bucket.client.putObject('site/rollcall-2027-03-08-120000.backup', readFileSync(path).subarray(0, 5000));
    await expect(backUpIfDue(mended)).rejects.toThrow('The trial restore failed. This backup is damaged');
    expect(await warnings(ctx)).toHaveLength(2);
  },
);
