import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withVersions } from '~/features/catalog/agents/agent-version';
import { ifAgentUnchanged } from '~/features/catalog/agents/if-agent-unchanged';
import { flagsOf } from '~/features/research/flags/flag-queue';
import { requestReread } from '~/features/research/generator/reread-agent';
import { mergeAgents } from '~/features/review/clean-up/merge-agents';
import { removeAgent } from '~/features/review/clean-up/remove-agents';
import { listOpenRevisions } from '~/features/review/corrections/list-revisions';
import { editAgent } from '~/features/review/editing/edit-agent';
import { findDuplicates } from '~/features/review/queue/duplicates';
import { getAgent, listAgents } from '~/features/review/queue/list-agents';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { FLAG_LABELS, type FlagKind } from '~/shared/domain/catalog/flag';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { adminAgentPath, agentPath } from '~/shared/domain/common/paths';
import { MISSING_KEY_MESSAGE } from '~/shared/domain/research/generator';
import { agentEditSchema } from '~/shared/domain/review/agent-edit-schemas';
import { agentFilterSchema, mergeSchema } from '~/shared/domain/review/review-schemas';
import { AppError } from '~/shared/lib/errors';
import { AgentForm } from '~/web/components/admin/agents/agent-form';
import type { Candidate } from '~/web/components/admin/agents/duplicate-list';
import { ListingPanel } from '~/web/components/admin/agents/listing-panel';
import { type MergeCandidate, MergePanel } from '~/web/components/admin/agents/merge-panel';
import { UpkeepPanel } from '~/web/components/admin/agents/upkeep-panel';
import { useAgentForm } from '~/web/components/admin/agents/use-agent-form';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { filtersOf } from '~/web/server/admin-lists.server';
import { saveAgentForm } from '~/web/server/agent-form.server';
import { checkWithNotice } from '~/web/server/check-now.server';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Button, ButtonLink } from '~/web/ui/button';
import { PageHeader } from '~/web/ui/page-header';
import type { Route } from './+types/agents.$id';

const MAX_FOUND = 6;

export const meta: Route.MetaFunction = (args) =>
  privateMeta(`Edit ${args.loaderData?.agent.name ?? 'an agent'}`)(args);

export const shouldRevalidate = reloadWhenStale;

interface EditorPage {
  agent: AdminAgent;
  hasOpenRevision: boolean;
  flags: { kind: FlagKind; reason: string }[];
  search: string;
  candidates: MergeCandidate[];
}

export async function loader(args: Route.LoaderArgs): Promise<EditorPage> {
  const { ctx, admin } = adminVisitOf(args);
  const agent = await getAgent(ctx, admin, args.params.id);
  const { q: search = '' } = parseInput(agentFilterSchema, filtersOf(args));
  const found: Candidate[] = search
    ? (await listAgents(ctx, admin, { q: search, byName: true, limit: MAX_FOUND })).items.filter(
        ({ id }) => id !== agent.id,
      )
    : await findDuplicates(ctx, admin, agent.id);
  const candidates = await withVersions(ctx, found);
  const revisions = await listOpenRevisions(ctx, admin, { agentId: agent.id, limit: 1 });
  return {
    agent,
    hasOpenRevision: revisions.items.length > 0,
    flags: await flagsOf(ctx, agent.id),
    search,
    candidates,
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async (posted) => {
    const { ctx, admin } = adminVisitOf(args);
    const { id } = args.params;
    const { intent, values } = posted;
    const { version } = values;
    const edit = async (fields: object, title: string): Promise<{ notice: Notice }> => {
      await editAgent(ctx, admin, id, { ...parseInput(agentEditSchema, fields), version });
      return { notice: { title } };
    };

    switch (intent) {
      case 'save':
        await saveAgentForm(args, id, posted);
        return { notice: { title: 'Changes saved' } };
      case 'publish':
        return edit({ status: 'approved' }, 'Agent has been approved');
      case 'reject':
        return edit({ status: 'rejected', rejection_reason: values.reason }, 'Agent has been rejected');
      case 'unpublish':
        return edit({ status: 'pending' }, 'Unpublished, and back in the review queue');
      case 'pick':
        return edit({ editors_pick: true }, 'It is now an editor’s pick');
      case 'unpick':
        return edit({ editors_pick: false }, 'It is no longer an editor’s pick');
      case 'archive':
        return edit({ archived: true }, 'Archived: its page stays, and it leaves the lists');
      case 'unarchive':
        return edit({ archived: false }, 'It is no longer archived');
      case 'mark-sensitive':
        return edit({ sensitive: true }, 'Marked sensitive: lists and search show it only to those who ask');
      case 'unmark-sensitive':
        return edit({ sensitive: false }, 'It is no longer marked sensitive');
      case 'unverify':
        return edit({ verified_maker: false }, 'The claim has been revoked');
      case 'check':
        return { notice: await checkWithNotice(ctx, admin, id) };
      case 'reread':
        if (!(await requestReread(ctx, id))) {
          throw new AppError('conflict', MISSING_KEY_MESSAGE, { title: 'API Key Not Configured' });
        }
        return {
          notice: {
            title: 'The reader will visit its pages',
            description: 'Any new or changed facts will wait under Review, Changes.',
          },
        };
      case 'merge': {
        const ids = parseInput(mergeSchema, values);
        const { kept, merged } = await mergeAgents(ctx, admin, ids);
        return redirectWithNotice(adminAgentPath(ids.keep), { title: `Merged “${merged}” into “${kept}”` });
      }
      case 'delete':
        await ifAgentUnchanged(ctx, { id, version }, () => removeAgent(ctx, admin, id));
        return redirectWithNotice('/admin/agents', { title: 'Agent deleted' });
      default:
        throw unknownIntent(intent);
    }
  });

export default function AgentEditor({ loaderData }: Route.ComponentProps): ReactNode {
  const { agent, hasOpenRevision, flags, search, candidates } = loaderData;
  return (
    <div key={agent.id}>
      <PageHeader
        title={<bdi>{agent.name}</bdi>}
        crumbs={[{ label: 'All agents', to: '/admin/agents' }, { label: agent.name }]}
        actions={
          <>
            {agent.status === 'approved' && <ButtonLink to={agentPath(agent.slug)}>View public page</ButtonLink>}
            {agent.status === 'pending' && (
              <ButtonLink to={`/admin/review?${new URLSearchParams({ id: agent.id })}`}>Open in the queue</ButtonLink>
            )}
          </>
        }
      />
      {hasOpenRevision && (
        <Alert tone="warn" className="mb-4">
          A change to this agent is waiting.{' '}
          <Link to={`/admin/review?${new URLSearchParams({ view: 'changes', agent: agent.id })}`} className="link">
            Review it
          </Link>
        </Alert>
      )}
      {flags.map(({ kind, reason }) => (
        <Alert key={kind} tone="warn" className="mb-4">
          Flagged “{FLAG_LABELS[kind]}”. {reason}{' '}
          <Link to={`/admin/clean-up?kind=${kind}`} className="link">
            Decide under Clean-up
          </Link>
        </Alert>
      ))}
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <Fields agent={agent} />
        <div className="grid min-w-0 grid-cols-1 gap-4 max-xl:contents">
          <div className="min-w-0 max-xl:order-first">
            <ListingPanel agent={agent} />
          </div>
          <UpkeepPanel agent={agent} />
          <MergePanel agent={agent} search={search} candidates={candidates} />
        </div>
      </div>
    </div>
  );
}

function Fields({ agent }: { agent: AdminAgent }): ReactNode {
  const form = useAgentForm(agent);
  return (
    <div className="panel min-w-0">
      <AgentForm form={form} agent={agent}>
        <Button type="submit" variant="primary" disabled={form.fetcher.state !== 'idle'}>
          Save changes
        </Button>
      </AgentForm>
    </div>
  );
}
