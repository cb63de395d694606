import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  type GeneratorRun,
  type GeneratorStatus,
  MISSING_KEY_MESSAGE,
  runPath,
} from '~/shared/domain/research/generator';
import { countOf, formatCount } from '~/shared/lib/text';
import { IfPermitted } from '~/web/components/admin/permitted';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { ButtonLink } from '~/web/ui/button';
import { Panel } from '~/web/ui/panel';
import { Spinner } from '~/web/ui/pending';
import { RelativeTime } from '~/web/ui/time';

export function StatusCard({ status, actions }: { status: GeneratorStatus; actions: ReactNode }): ReactNode {
  return (
    <Panel title="Agent Generation Status" actions={actions}>
      <div className="space-y-3">
        <dl className="flex flex-wrap gap-x-8 gap-y-3 text-sm">
          <Detail label="Status">
            <Badge tone={status.active ? 'good' : 'plain'}>{status.active ? 'Active' : 'Inactive'}</Badge>
          </Detail>
          <Detail label="Schedule">{status.schedule_on ? 'Every 4 hours' : 'Off'}</Detail>
          <Detail label="Tokens today">
            {formatCount(status.tokens_today)}{' '}
            <span className="text-faint">of {formatCount(status.daily_token_cap)}</span>
          </Detail>
        </dl>
        {status.current && <RunProgress run={status.current} linked />}
        {status.key_missing && (
          <Alert tone="bad" title="OpenAI API Key Not Configured">
            <p>{MISSING_KEY_MESSAGE}</p>
            <IfPermitted to="settings.write">
              <ButtonLink to="/admin/settings" size="small" className="mt-2.5">
                Configure in Settings
              </ButtonLink>
            </IfPermitted>
          </Alert>
        )}
        {status.model_warning && (
          <Alert tone="warn" title="The model needs attention">
            {status.model_warning}{' '}
            <IfPermitted to="settings.write">
              <Link to="/admin/settings" className="link">
                Open Settings
              </Link>
            </IfPermitted>
          </Alert>
        )}
        <LastSuccess status={status} />
      </div>
    </Panel>
  );
}

function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="text-[0.8125rem] text-faint">{label}</dt>
      <dd className="mt-0.5 font-medium tabular-nums">{children}</dd>
    </div>
  );
}

function LastSuccess({ status: { last_success: run, needs_attention } }: { status: GeneratorStatus }): ReactNode {
  if (!run) return <p className="text-sm text-faint">No successful run yet.</p>;
  return (
    <Alert tone={needs_attention ? 'warn' : 'good'} title={needs_attention ? 'System may need attention' : undefined}>
      Last successful run <RelativeTime at={run.finished_at ?? run.created_at} />, with{' '}
      {countOf(run.generated_count, 'new agent')}.
    </Alert>
  );
}

export function RunProgress({ run, linked }: { run: GeneratorRun; linked?: boolean }): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-lg border bg-sunken p-3.5 text-sm">
      <Spinner />
      <p role="status" className="min-w-0 flex-1">
        <span className="block truncate font-medium">{run.progress}…</span>
        <span className="text-faint tabular-nums">
          {run.generated_count} of {run.requested_count} drafted
        </span>
      </p>
      {linked && (
        <Link to={runPath(run.id)} className="link">
          Watch
        </Link>
      )}
    </div>
  );
}
