import { Play, RefreshCw } from 'lucide';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { generatorStatus } from '~/features/research/generator/generator-status';
import { AGENTS_PER_RUN, type GeneratorStatus } from '~/shared/domain/research/generator';
import { RunList } from '~/web/components/admin/generator/run-list';
import { StartButton } from '~/web/components/admin/generator/start-button';
import { StatusCard } from '~/web/components/admin/generator/status-card';
import { type RunNotices, useGeneration } from '~/web/components/admin/generator/use-generation';
import { privateMeta } from '~/web/lib/page-meta';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import type { Route } from './+types/trigger-generation';

export const meta = privateMeta('Agent Generation Trigger');

export const loader = (args: Route.LoaderArgs): Promise<GeneratorStatus> => generatorStatus(adminVisitOf(args).ctx);

const WORDING: RunNotices = {
  started(intent, run) {
    if (!run)
      return {
        tone: 'info',
        title: 'No run was started',
        description: 'One is under way, or ended in the last 10 minutes.',
      };
    return {
      title:
        intent === 'on-open'
          ? `Started generating ${AGENTS_PER_RUN} new AI agents`
          : 'Started generating new AI agents',
    };
  },
  failed: (_intent, description) => ({ title: 'Failed to generate agents. Please try again manually.', description }),
  keyProblem: {
    title: 'OpenAI API Key Missing',
    description: 'Please configure your OpenAI API key in Admin Settings',
  },
};

export default function TriggerGeneration({ loaderData: status }: Route.ComponentProps): ReactNode {
  const generation = useGeneration(status, WORDING);
  // The run starts by POST once the page is open, so that a prefetch or a link preview spends nothing.
  const hasStarted = useRef(false);
  const startOnce = useEffectEvent(() => {
    if (!hasStarted.current) void generation.start('on-open');
    hasStarted.current = true;
  });
  useEffect(() => startOnce(), []);

  return (
    <div className="max-w-3xl">
      <PageHeader
        title="Agent Generation Trigger"
        description="Opening this page starts a run, unless one is under way or ended in the last 10 minutes."
      />
      <div className="space-y-4">
        <StatusCard
          status={status}
          actions={
            <>
              <ButtonLink to="/trigger-generation" replace preventScrollReset size="small">
                <Icon shape={RefreshCw} /> Refresh
              </ButtonLink>
              <StartButton intent="generate" generation={generation} variant="primary">
                <Icon shape={Play} /> Generate Now
              </StartButton>
            </>
          }
        />
        <Panel title="Recent Runs" flush>
          <RunList runs={status.recent_runs} />
        </Panel>
      </div>
    </div>
  );
}
