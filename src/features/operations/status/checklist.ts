import { z } from 'zod';
import { readBackupHealth } from '~/features/operations/backups/backup-health';
import { backupsAreScheduled } from '~/features/operations/backups/scheduled-backups';
import { listPages } from '~/features/publishing/pages/pages';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { findProvider } from '~/features/site/ai/ai-settings';
import { headTagsSetting } from '~/features/site/head-tags/head-tags';
import { mailIsConfigured } from '~/features/site/mail/queue-mail';
import { readSetting, type Setting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import { switchesSetting } from '~/features/site/settings/switches';
import type { Context } from '~/platform/context';

export type ChecklistStep =
  | 'site'
  | 'checks'
  | 'generator'
  | 'pages'
  | 'mail'
  | 'address'
  | 'https'
  | 'two_factor'
  | 'backups'
  | 'backup_copy'
  | 'verification';

const setting: Setting<{ dismissed: boolean }> = {
  name: 'checklist',
  label: 'the set-up checklist',
  schema: z.object({ dismissed: z.boolean().default(false) }),
};

/** Which steps of setting up are done, or null once all are or the owner has put the list away. */
export async function setupChecklist(ctx: Context, admin: Admin): Promise<Record<ChecklistStep, boolean> | null> {
  requirePermission(admin, 'settings.read');
  if ((await readSetting(ctx, setting)).dismissed) return null;
  const backups = await readBackupHealth(ctx);
  const steps = {
    site: (await readSetting(ctx, siteSetting)).contact_email !== '',
    checks: (await readSetting(ctx, switchesSetting)).listing_checks,
    generator: Boolean(await findProvider(ctx)),
    pages: (await listPages(ctx)).every((page) => page.updated_at),
    mail: mailIsConfigured(ctx),
    address: ctx.config.siteUrlIsSet,
    https: ctx.config.siteUrl.startsWith('https:') && ctx.config.trustProxy > 0,
    two_factor: await ownerHasSecondFactor(ctx),
    backups: (await backupsAreScheduled(ctx)) && backups.trial !== null,
    backup_copy: Boolean(ctx.config.backupBucket && ctx.config.backupPassphrase && backups.sent),
    verification: (await readSetting(ctx, headTagsSetting)).verification.length > 0,
  };
  return Object.values(steps).every(Boolean) ? null : steps;
}

async function ownerHasSecondFactor(ctx: Context): Promise<boolean> {
  const owner = ctx.db.selectFrom('admins').select('two_factor_enabled').where('role', '=', 'owner');
  return (await owner.executeTakeFirst())?.two_factor_enabled ?? false;
}

export async function dismissChecklist(ctx: Context, admin: Admin): Promise<void> {
  requirePermission(admin, 'settings.write');
  return saveSettingAsAdmin(ctx, admin, setting, { dismissed: true });
}
