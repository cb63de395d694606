import { z } from 'zod';
import { ownerAddress } from '~/features/site/mail/owner-address';
import { queueMail } from '~/features/site/mail/queue-mail';
import { lockSetting, readSetting, type Setting, saveSettingAsSystem } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';

const schema = z.object({
  /** Why the last round of backing up, copying and trying failed. */
  problem: z.string().nullable().default(null),
  /** The newest backup that reached the bucket. */
  sent: z.string().nullable().default(null),
  trial: z.object({ at: z.iso.datetime(), agents: z.number() }).nullable().default(null),
});

export type BackupHealth = z.output<typeof schema>;

const setting: Setting<BackupHealth> = { name: 'backup health', label: 'the state of the backups', schema };

export const readBackupHealth = (ctx: Context): Promise<BackupHealth> => readSetting(ctx, setting);

export async function noteBackupHealth(ctx: Context, news: Partial<BackupHealth>): Promise<void> {
  await saveSettingAsSystem(ctx, setting, news);
}

/** The owner is mailed when backups begin to fail, and not again until they have worked. */
export function reportBackupProblem(ctx: Context, problem: string): Promise<void> {
  return ctx.transact(async () => {
    const isNew = (await lockSetting(ctx, setting)).problem === null;
    await noteBackupHealth(ctx, { problem });
    const to = await ownerAddress(ctx);
    if (!isNew || !to) return;
    await queueMail(ctx, {
      to,
      subject: 'Your site’s backups are failing',
      heading: 'Backups are failing',
      paragraphs: [problem, 'Rollcall tries again every hour. The dashboard shows a warning until it succeeds.'],
      action: { label: 'Open the backups', url: `${ctx.config.siteUrl}/admin/backups` },
    });
  });
}
