import type { ReactNode } from 'react';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { formValuesOf } from '~/shared/domain/review/agent-form';
import { REVISABLE_LABELS } from '~/shared/domain/review/revision';
import { STATEMENT_LABELS } from '~/shared/domain/review/statement-fields';
import { differencesBetween, type FormText } from '~/shared/lib/form-text';
import { Differences } from '~/web/ui/text-change';

export const AGENT_FIELD_LABELS: Record<string, string> = {
  ...REVISABLE_LABELS,
  ...STATEMENT_LABELS,
  slug: 'Slug',
  url: 'Second URL',
  affiliate_url: 'Affiliate URL',
  submitter_email: 'Submitter’s email',
  status: 'Status',
  rejection_reason: 'Reason',
  editors_pick: 'Editor’s pick',
  verified_maker: 'Verified maker',
  archived: 'Archived',
  sensitive: 'Sensitive',
};

const yesOrNo = (flag: boolean): string => (flag ? 'Yes' : 'No');

const textOf = (agent: AdminAgent): FormText => ({
  status: agent.status,
  rejection_reason: agent.rejection_reason ?? '',
  ...formValuesOf(agent),
  editors_pick: yesOrNo(agent.editors_pick),
  verified_maker: yesOrNo(agent.verified_maker),
  archived: yesOrNo(agent.archived),
  sensitive: yesOrNo(agent.sensitive),
});

/** What has happened to an agent since somebody saw it. */
export function AgentDifferences({ seen, agent }: { seen: AdminAgent; agent: AdminAgent }): ReactNode {
  return <Differences differences={differencesBetween(textOf(seen), textOf(agent))} labels={AGENT_FIELD_LABELS} />;
}
