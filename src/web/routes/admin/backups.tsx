import { DatabaseBackup, Download } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { readBackupHealth } from '~/features/operations/backups/backup-health';
import { backupStoreOf } from '~/features/operations/backups/backup-store';
import {
  backupSetting,
  deleteKeptBackup,
  type KeptBackup,
  listKeptBackups,
  saveBackupSchedule,
} from '~/features/operations/backups/kept-backups';
import { readSetting } from '~/features/site/settings/settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type BackupSchedule, backupScheduleSchema, MAX_KEPT_BACKUPS } from '~/shared/domain/operations/backup-schemas';
import { formatBytes } from '~/shared/lib/bytes';
import { SECOND } from '~/shared/lib/time';
import { BackupSafety, type Safety } from '~/web/components/admin/backup-safety';
import { ListRow } from '~/web/components/admin/lists/list-row';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { SelectField, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { formatDateTime } from '~/web/ui/time';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/backups';

export const meta = privateMeta('Backups');

interface BackupsPage {
  schedule: BackupSchedule;
  kept: KeptBackup[];
  safety: Safety;
  maxKept: number;
}

export async function loader(args: Route.LoaderArgs): Promise<BackupsPage> {
  const { ctx } = adminVisitOf(args);
  const schedule = await readSetting(ctx, backupSetting);
  const { backupBucket, backupPassphrase } = ctx.config;
  const safety = {
    ...(await readBackupHealth(ctx)),
    folder: backupStoreOf(ctx).folder,
    bucket: backupBucket && `${backupBucket.endpoint.replace(/\/$/, '')}/${backupBucket.prefix}`,
    isEncrypted: Boolean(backupPassphrase),
  };
  return { schedule, kept: await listKeptBackups(ctx), safety, maxKept: MAX_KEPT_BACKUPS };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'schedule') {
      await saveBackupSchedule(ctx, admin, parseInput(backupScheduleSchema, values));
      return { notice: { title: 'Backup schedule saved' } };
    }
    if (intent !== 'delete') throw unknownIntent(intent);
    await deleteKeptBackup(ctx, admin, values.name ?? '');
    return { notice: { title: 'Backup deleted' } };
  });

export default function Backups({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  const { schedule, kept, safety, maxKept } = loaderData;
  const shown = { ...schedule, ...failureOf(result)?.values };
  useRefresh(5 * SECOND);
  return (
    <div className="max-w-3xl">
      <PageHeader
        title="Backups"
        description="One file holds the whole site, with its images, email addresses and password hashes, so keep it private. It holds neither the secret key nor anyone’s session."
        actions={
          <Form method="post" action="/admin/backups/download" reloadDocument>
            <Button type="submit" variant="primary">
              <Icon shape={Download} /> Download a backup
            </Button>
          </Form>
        }
      />
      <div className="space-y-6">
        <FormResult result={result} />
        <Panel title="Schedule">
          <Form method="post" className="mb-4 flex flex-wrap items-end gap-3">
            <input type="hidden" name="intent" value="schedule" />
            <SelectField label="Back up" name="frequency" defaultValue={shown.frequency} className="w-40">
              <option value="off">Never</option>
              <option value="daily">Every day</option>
              <option value="weekly">Every week</option>
            </SelectField>
            <TextField
              label="Keep the newest"
              name="keep"
              type="number"
              min={1}
              max={maxKept}
              required
              defaultValue={shown.keep}
              className="w-32"
            />
            <Button type="submit" disabled={useSubmitting('schedule')}>
              Save schedule
            </Button>
          </Form>
          <BackupSafety {...safety} />
        </Panel>
        <Panel
          title="Kept backups"
          description={
            <>
              To restore one, download it and run <code>rollcall restore FILE --force</code>.
            </>
          }
          flush
        >
          {kept.length === 0 && (
            <EmptyState icon={DatabaseBackup} heading="h3" title="None yet">
              {schedule.frequency === 'off'
                ? 'Turn on the schedule, and the first is made at once.'
                : 'The next will show here.'}
            </EmptyState>
          )}
          <ul className="*:last:border-0">
            {kept.map((backup) => (
              <Kept key={backup.name} {...backup} />
            ))}
          </ul>
        </Panel>
      </div>
    </div>
  );
}

function Kept({ name, bytes, created_at }: KeptBackup): ReactNode {
  const when = formatDateTime(created_at);
  return (
    <ListRow title={when} note={`${formatBytes(bytes)}${name.endsWith('.age') ? ' · encrypted' : ''}`}>
      <Form method="post" action="/admin/backups/download" reloadDocument>
        <Button type="submit" size="small" name="name" value={name} aria-label={`Download the backup of ${when}`}>
          Download
        </Button>
      </Form>
      <ActionButton
        size="small"
        variant="danger"
        aria-label={`Delete the backup of ${when}`}
        fields={{ intent: 'delete', name }}
        confirm={{ title: 'Delete this backup?', consequence: `The backup of ${when} will be gone.`, label: 'Delete' }}
      >
        Delete
      </ActionButton>
    </ListRow>
  );
}
