import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getRun } from '~/features/research/generator/list-runs';
import { adminAgentPath } from '~/shared/domain/common/paths';
import {
  type CandidateOutcome,
  DISCOVERY_SOURCE_LABELS,
  type GeneratorRun,
  OUTCOME_LABELS,
  type RunCandidate,
  TRIGGER_LABELS,
} from '~/shared/domain/research/generator';
import { countOf, formatCount } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { RunBadge } from '~/web/components/admin/generator/run-list';
import { RunProgress } from '~/web/components/admin/generator/status-card';
import { LIVE_REFRESH_MS } from '~/web/components/admin/generator/use-generation';
import { IfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { adminVisitOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { ButtonLink } from '~/web/ui/button';
import { PageHeader } from '~/web/ui/page-header';
import { Panel, Stat } from '~/web/ui/panel';
import { formatDateTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/generator.runs.$id';

export const meta = privateMeta('Generator run');

export async function loader(args: Route.LoaderArgs): Promise<{ run: GeneratorRun; candidates: RunCandidate[] }> {
  const { ctx, admin } = adminVisitOf(args);
  const { run, candidates } = await getRun(ctx, admin, args.params.id);
  return { run, candidates };
}

const TONES: Record<CandidateOutcome, BadgeTone> = {
  drafted: 'good',
  known: 'plain',
  not_an_agent: 'plain',
  unverified: 'warn',
  unreadable: 'warn',
  failed: 'bad',
};

export default function RunPage({ loaderData: { run, candidates } }: Route.ComponentProps): ReactNode {
  useRefresh(run.status === 'running' ? LIVE_REFRESH_MS : null);
  const seconds = run.finished_at && (Date.parse(run.finished_at) - Date.parse(run.created_at)) / SECOND;
  const otherProblems = run.errors.filter(
    (error) => error !== run.error && !candidates.some(({ url }) => error.startsWith(url)),
  );

  return (
    <div className="max-w-4xl">
      <PageHeader
        title="Generator run"
        description={
          <>
            <RunBadge run={run} />{' '}
            <span className="ms-1">
              {TRIGGER_LABELS[run.trigger]}, {formatDateTime(run.created_at)}
            </span>
          </>
        }
        crumbs={[{ label: 'Generator', to: '/admin/generator' }, { label: 'Run' }]}
        actions={
          run.generated_count > 0 && (
            <ButtonLink to="/admin/review" variant="primary">
              Review the drafts
            </ButtonLink>
          )
        }
      />
      <div className="space-y-4">
        {run.status === 'running' && <RunProgress run={run} />}
        {run.error && (
          <Alert tone="bad" title="Generation Error">
            {run.error}{' '}
            {run.key_problem && (
              <IfPermitted to="settings.write">
                <Link to="/admin/settings" className="link">
                  Configure in Settings
                </Link>
              </IfPermitted>
            )}
          </Alert>
        )}
        {otherProblems.length > 0 && (
          <Alert tone="warn" title="Problems along the way">
            <ul>
              {[...new Set(otherProblems)].map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </Alert>
        )}
        <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
          <Stat label="Drafted" value={`${run.generated_count} of ${run.requested_count}`} />
          <Stat label="Candidates" value={formatCount(candidates.length)} />
          <Stat label="Tokens" value={formatCount(run.tokens)} />
          <Stat
            label="Duration"
            value={typeof seconds === 'number' ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : '…'}
          />
        </dl>
        <Panel title="Candidates" flush>
          {candidates.length === 0 ? (
            <p className="px-4 py-6 text-center text-sm text-faint">
              {run.status === 'running' ? 'None yet.' : 'This run looked at no candidate.'}
            </p>
          ) : (
            <ol className="divide-y text-sm">
              {candidates.map((candidate) => (
                <Candidate key={candidate.id} {...candidate} />
              ))}
            </ol>
          )}
        </Panel>
      </div>
    </div>
  );
}

function Candidate({ url, source, outcome, detail, tokens, agent }: RunCandidate): ReactNode {
  return (
    <li className="grid gap-x-4 gap-y-1.5 px-4 py-3 sm:grid-cols-[8.5rem_minmax(0,1fr)]">
      <p>
        <Badge tone={TONES[outcome]}>{OUTCOME_LABELS[outcome]}</Badge>
      </p>
      <div className="min-w-0">
        <p className="flex flex-wrap items-baseline gap-x-2.5">
          {agent && (
            <Link to={adminAgentPath(agent.id)} dir="auto" className="link font-medium">
              {agent.name}
            </Link>
          )}
          <a
            href={url}
            target="_blank"
            rel="noreferrer nofollow"
            className="max-w-full truncate py-0.5 text-soft hover:underline"
          >
            {url.replace(/^https?:\/\/|\/$/g, '')}
          </a>
        </p>
        <p>{detail}</p>
        <p className="mt-0.5 text-xs text-faint tabular-nums">
          {DISCOVERY_SOURCE_LABELS[source]} · {tokens > 0 ? countOf(tokens, 'token') : 'no tokens'}
        </p>
      </div>
    </li>
  );
}
