import { ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import type { Delivery, DeliveryAttempt } from '~/shared/domain/operations/webhook';
import { formatCount } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { formatDateTime, RelativeTime } from '~/web/ui/time';

function lookOf({ state, attempts }: Delivery): [label: string, tone: BadgeTone] {
  if (state === 'waiting') return attempts.length > 0 ? ['Retrying', 'warn'] : ['Waiting', 'plain'];
  return state === 'delivered' ? ['Delivered', 'good'] : ['Failed', 'bad'];
}

export const describeAttempt = ({ status, detail }: DeliveryAttempt): string =>
  [status && `Answered ${status}`, detail].filter(Boolean).join(': ');

export function DeliveryList({ deliveries, isOn }: { deliveries: readonly Delivery[]; isOn: boolean }): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {deliveries.map((delivery) => {
        const { id, message_id, type, body, attempts, next_attempt_at, created_at } = delivery;
        const [label, tone] = lookOf(delivery);
        return (
          <li key={id}>
            <details className="group">
              <summary className="flex cursor-pointer list-none flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5">
                <Icon shape={ChevronRight} className="size-4 shrink-0 text-faint group-open:rotate-90" />
                <code className="flex-1 font-medium">{type}</code>
                <span className="text-[0.8125rem] text-faint">
                  <RelativeTime at={created_at} />
                </span>
                <Badge tone={tone}>{label}</Badge>
              </summary>
              <div className="space-y-3 px-4 pb-4 text-[0.8125rem]">
                <ul className="space-y-1 text-soft">
                  {attempts.map((attempt) => (
                    <li key={attempt.at} className="wrap-anywhere">
                      <span className="text-faint">{formatDateTime(attempt.at)}</span> · {describeAttempt(attempt)} ·{' '}
                      {formatCount(attempt.duration_ms)} ms
                    </li>
                  ))}
                  {next_attempt_at && <li>Next attempt: {formatDateTime(next_attempt_at)}</li>}
                </ul>
                <pre className="rounded-lg bg-sunken p-3 text-xs whitespace-pre-wrap wrap-anywhere">
                  {`webhook-id: ${message_id}\n\n${JSON.stringify(JSON.parse(body), null, 2)}`}
                </pre>
                <ActionButton size="small" disabled={!isOn} fields={{ intent: 'redeliver', delivery: id }}>
                  {delivery.state === 'waiting' ? 'Send now' : 'Send again'}
                </ActionButton>
              </div>
            </details>
          </li>
        );
      })}
    </ul>
  );
}
