import { CircleAlert, CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { BackupHealth } from '~/features/operations/backups/backup-health';
import { countOf } from '~/shared/lib/text';
import { Alert } from '~/web/ui/alert';
import { Icon } from '~/web/ui/icon';
import { RelativeTime } from '~/web/ui/time';

export interface Safety extends BackupHealth {
  /** Null where they are kept in the database. */
  folder: string | null;
  bucket: string | undefined;
  isEncrypted: boolean;
}

export function BackupProblem({ problem }: { problem: string }): ReactNode {
  return (
    <Alert tone="bad" title="Backups are failing">
      <p className="wrap-anywhere">{problem}</p>
    </Alert>
  );
}

/** Says whether the scheduled backups would survive a loss, and what is missing for that. */
export function BackupSafety({ folder, bucket, isEncrypted, problem, sent, trial }: Safety): ReactNode {
  const home = folder ? <code>{folder}</code> : 'the database';
  return (
    <div className="space-y-4">
      {problem && <BackupProblem problem={problem} />}
      <ul className="space-y-2 text-sm">
        <Point isGood={Boolean(bucket && sent)}>
          {bucket ? (
            <>
              Kept in {home}, and {sent ? 'copied' : 'to be copied'} to <code>{bucket}</code>.
            </>
          ) : (
            <>
              Kept only in {home}, and lost with it. Set <code>BACKUP_S3_URL</code> to send copies to a bucket.
            </>
          )}
        </Point>
        <Point isGood={isEncrypted}>
          {isEncrypted ? 'Encrypted. Keep a copy of ' : 'Not encrypted until you set '}
          <code>BACKUP_PASSPHRASE</code>
          {isEncrypted && ' away from this server'}.
        </Point>
        <Point isGood={trial !== null}>
          {trial ? (
            <>
              A trial restore brought back {countOf(trial.agents, 'agent')} <RelativeTime at={trial.at} />.
            </>
          ) : (
            'No trial restore yet. One follows the first backup, and then one a week.'
          )}
        </Point>
      </ul>
    </div>
  );
}

function Point({ isGood, children }: { isGood: boolean; children: ReactNode }): ReactNode {
  const icon = isGood ? CircleCheck : CircleAlert;
  return (
    <li className="flex gap-2.5">
      <Icon shape={icon} className={`mt-0.5 size-4 shrink-0 ${isGood ? 'text-good' : 'text-warn'}`} />
      <p className="min-w-0 text-soft wrap-anywhere">{children}</p>
    </li>
  );
}
