import { describeChange } from '~/shared/domain/catalog/fact-change';
import { adminAgentPath, agentPath } from '~/shared/domain/common/paths';
import { formatMoney } from '~/shared/domain/income/money';
import { HEALTH_LABELS, PROBLEM_LABELS, type ProblemKind } from '~/shared/domain/research/listing-health';
import { type DomainEvent, EVENT_LABELS, type EventType } from '~/shared/domain/site/event';
import { formatCount } from '~/shared/lib/text';

/** What a chat channel is told. Its title and text are plain, and may hold anybody's words. */
export interface ChatMessage {
  title: string;
  text: string;
  /** The page of this site to open. */
  path: string;
}

/** Every listing is checked a first time, and most sites hiccup now and then. People need not read of either. */
export function isWorthPosting({ type, data }: DomainEvent): boolean {
  if (type !== 'agent.health_changed') return true;
  return [data.from, data.to].some((health) => !['unchecked', 'ok', 'unsure'].includes(health));
}

export function chatMessageOf(event: DomainEvent): ChatMessage {
  const { agent } = event.data;
  return { title: `${EVENT_LABELS[event.type]}: ${agent.name}`, text: textOf(event), path: pathOf(event) };
}

function textOf({ type, data }: DomainEvent): string {
  switch (type) {
    case 'agent.rejected':
      return data.reason ?? '';
    case 'agent.changed':
      return `Changed: ${data.fields.join(', ').replaceAll('_', ' ')}`;
    case 'agent.health_changed':
      return `From “${HEALTH_LABELS[data.from]}” to “${HEALTH_LABELS[data.to]}”. ${data.reason ?? ''}`.trim();
    case 'agent.fact_changed':
      return describeChange(data);
    case 'comment.created':
    case 'comment.changed':
      return `${data.comment.user_name} (${data.comment.state}): ${data.comment.content}`;
    case 'report.created':
      return [PROBLEM_LABELS[data.report.kind as ProblemKind], data.report.note].filter(Boolean).join(': ');
    case 'order.paid':
      return `${formatMoney(data.order.amount, data.order.currency)} for ${data.order.offer.replaceAll('_', ' ')}`;
    default:
      return '';
  }
}

function pathOf({ type, data: { agent } }: DomainEvent): string {
  if (type.startsWith('comment.')) return `/admin/comments?agent=${encodeURIComponent(agent.id)}`;
  if (type === 'order.paid') return '/admin/orders';
  if (type === 'report.created' || type === 'agent.health_changed') return '/admin/health';
  if (agent.status === 'deleted') return '/admin/bin';
  if (agent.status === 'pending') return `/admin/review?id=${encodeURIComponent(agent.id)}`;
  return agent.status === 'approved' ? agentPath(agent.slug) : adminAgentPath(agent.id);
}

export const summaryOf = (counts: ReadonlyMap<EventType, number>): ChatMessage => ({
  title: 'Too much happened to post one by one',
  text: [...counts].map(([type, count]) => `${EVENT_LABELS[type]}: ${formatCount(count)}`).join('\n'),
  path: '/admin/audit',
});
