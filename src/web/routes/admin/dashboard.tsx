import { KeyRound, Plus, Upload } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useOutletContext } from 'react-router';
import { countAgents, type StatusCounts } from '~/features/catalog/agents/status-counts';
import { meaningStatus } from '~/features/catalog/embeddings/meaning-status';
import { readBackupHealth } from '~/features/operations/backups/backup-health';
import { type ChecklistStep, dismissChecklist, setupChecklist } from '~/features/operations/status/checklist';
import { countFlags } from '~/features/research/flags/flag-queue';
import { generatorStatus } from '~/features/research/generator/generator-status';
import type { AttentionSummary } from '~/features/research/listing-checks/attention';
import { decideEntries } from '~/features/review/queue/decide';
import { listAgents } from '~/features/review/queue/list-agents';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import type { FlagCounts } from '~/shared/domain/catalog/flag';
import type { MeaningStatus } from '~/shared/domain/catalog/search-settings';
import { parseInput } from '~/shared/domain/common/field-schemas';
import type { GeneratorStatus } from '~/shared/domain/research/generator';
import { decisionSchema } from '~/shared/domain/review/review-schemas';
import { formatCount } from '~/shared/lib/text';
import { BackupProblem } from '~/web/components/admin/backup-safety';
import { FlagSummary } from '~/web/components/admin/clean-up/flag-summary';
import { NewestAgents, PendingAgents } from '~/web/components/admin/dashboard/agent-lists';
import { AttentionList } from '~/web/components/admin/dashboard/attention-list';
import { SetupChecklist } from '~/web/components/admin/dashboard/setup-checklist';
import { GeneratorPanel } from '~/web/components/admin/generator/generator-panel';
import { MeaningNotice } from '~/web/components/admin/meaning-notice';
import { IfPermitted, usePermitted } from '~/web/components/admin/permitted';
import { FilteredListFailure } from '~/web/components/layout/load-failure';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenDecided } from '~/web/lib/reload-when-stale';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Stat } from '~/web/ui/panel';
import type { Route } from './+types/dashboard';

const SHOWN = 10;

export const meta = privateMeta('Admin Dashboard');

interface Dashboard {
  counts: StatusCounts;
  newest: AdminAgent[];
  pending: AdminAgent[];
  checklist: Record<ChecklistStep, boolean> | null;
  generator: GeneratorStatus | null;
  meaning: MeaningStatus;
  backupProblem: string | null;
  flags: FlagCounts;
}

export async function loader(args: Route.LoaderArgs): Promise<Dashboard> {
  const { ctx, admin, log } = adminVisitOf(args);
  const { permissions } = admin;
  return {
    counts: await countAgents(ctx),
    newest: (await listAgents(ctx, admin, { limit: SHOWN })).items,
    pending: (await listAgents(ctx, admin, { status: 'pending', limit: SHOWN })).items,
    flags: await countFlags(ctx),
    meaning: await meaningStatus(ctx),
    backupProblem: permissions.includes('backups.read') ? (await readBackupHealth(ctx)).problem : null,
    checklist: permissions.includes('settings.read') ? await setupChecklist(ctx, admin) : null,
    generator: !permissions.includes('content.read')
      ? null
      : await generatorStatus(ctx).catch((err: unknown) => {
          log.error({ err }, "Reading the generator's status failed");
          return null;
        }),
  };
}

export const shouldRevalidate = reloadWhenDecided;

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'dismiss-checklist') return dismissChecklist(ctx, admin).then(() => ({}));
    await decideEntries(
      ctx,
      admin,
      parseInput(decisionSchema, { ids: [values.id], verdict: intent, versions: values.versions }),
    );
    return { notice: { title: `Agent has been ${intent}` } };
  });

const COUNTS = { total: 'Total', approved: 'Approved', pending: 'Pending', rejected: 'Rejected' };

export default function DashboardPage({
  loaderData: { counts, newest, pending, checklist, generator, flags, meaning, backupProblem },
}: Route.ComponentProps): ReactNode {
  const attention = useOutletContext<AttentionSummary>();
  const listsAgents = usePermitted()('content.read');

  const actions = (
    <>
      <IfPermitted to="settings.write">
        <ButtonLink to="/admin/settings">
          <Icon shape={KeyRound} /> Configure AI key
        </ButtonLink>
      </IfPermitted>
      <IfPermitted to="content.write">
        <ButtonLink to="/admin/import" className="max-sm:hidden">
          <Icon shape={Upload} /> Import a list
        </ButtonLink>
        <ButtonLink to="/admin/agents/new" variant="primary">
          <Icon shape={Plus} /> Add agent
        </ButtonLink>
      </IfPermitted>
    </>
  );
  return (
    <>
      <PageHeader title="Admin Dashboard" actions={actions} />
      <div className="space-y-5">
        <dl className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
          {(Object.keys(COUNTS) as (keyof StatusCounts)[]).map((status) => (
            <Stat
              key={status}
              label={COUNTS[status]}
              value={
                !listsAgents ? (
                  formatCount(counts[status])
                ) : (
                  <Link
                    to={status === 'total' ? '/admin/agents' : `/admin/agents?status=${status}`}
                    className="card-link hover:text-accent"
                  >
                    {formatCount(counts[status])}
                  </Link>
                )
              }
            />
          ))}
        </dl>
        {backupProblem && <BackupProblem problem={backupProblem} />}
        {meaning.status !== 'ready' && (
          <IfPermitted to="settings.read">
            <MeaningNotice {...meaning}>
              <Link to="/admin/settings/search" className="link">
                Search settings
              </Link>
            </MeaningNotice>
          </IfPermitted>
        )}
        {checklist && <SetupChecklist done={checklist} />}
        <IfPermitted to="content.read">
          <FlagSummary counts={flags} />
          <AttentionList {...attention} />
        </IfPermitted>
        <PendingAgents agents={pending} total={counts.pending} />
        <IfPermitted to="content.read">
          <GeneratorPanel status={generator} />
          <NewestAgents agents={newest} />
        </IfPermitted>
      </div>
    </>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export const ErrorBoundary = FilteredListFailure;
