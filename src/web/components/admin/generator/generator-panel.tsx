import { Play, RotateCw } from 'lucide';
import type { ReactNode } from 'react';
import type { GeneratorStatus } from '~/shared/domain/research/generator';
import { Alert } from '~/web/ui/alert';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { RunList } from './run-list';
import { StartButton } from './start-button';
import { StatusCard } from './status-card';
import { PANEL_WORDING, useGeneration } from './use-generation';

/** The generator's status and recent runs. It reloads its page's data every minute, and every second during a run. */
export function GeneratorPanel({ status }: { status: GeneratorStatus | null }): ReactNode {
  const generation = useGeneration(status, PANEL_WORDING);
  if (!status) return <Alert tone="bad" title="Failed to fetch agent generation status" />;
  return (
    <div className="min-w-0 space-y-4">
      <StatusCard
        status={status}
        actions={
          <StartButton intent="generate" generation={generation} variant="primary">
            <Icon shape={Play} /> Generate Now
          </StartButton>
        }
      />
      <Panel
        title="Recent runs"
        flush
        actions={
          <>
            {status.recent_runs.length > 0 && (
              <ButtonLink to="/admin/generator/runs" size="small" variant="ghost">
                All runs
              </ButtonLink>
            )}
            <StartButton intent="retry" generation={generation}>
              <Icon shape={RotateCw} /> Retry Failed Run
            </StartButton>
          </>
        }
      >
        <RunList runs={status.recent_runs} />
      </Panel>
    </div>
  );
}
