import type { ReactNode } from 'react';
import type { Digest } from '~/features/publishing/newsletter/digests';
import { countOf, formatCount } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { Panel } from '~/web/ui/panel';
import { formatDateTime } from '~/web/ui/time';

export const isSending = ({ state, waiting }: Digest): boolean => state === 'queueing' || waiting > 0;

function progressOf(digest: Digest): [label: string, tone: BadgeTone] {
  const { state, weekly, recipients, waiting, failed } = digest;
  if (state === 'scheduled') return [weekly ? 'Scheduled weekly' : 'Scheduled', 'accent'];
  if (state === 'empty') return ['Skipped: nothing new', 'plain'];
  if (state === 'queueing') return ['Being queued', 'warn'];
  if (waiting > 0) return [`${formatCount(waiting)} of ${formatCount(recipients)} waiting`, 'warn'];
  if (failed > 0) return [`${formatCount(failed)} of ${formatCount(recipients)} failed`, 'bad'];
  return ['Finished', 'good'];
}

export function DigestList({ digests }: { digests: readonly Digest[] }): ReactNode {
  if (digests.length === 0) return null;
  return (
    <Panel title="Scheduled and past digests" flush>
      <ul className="divide-y">
        {digests.map((digest) => {
          const [label, tone] = progressOf(digest);
          const verb = digest.state === 'scheduled' ? 'Cancel' : 'Stop';
          return (
            <li key={digest.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3 text-sm">
              <div className="min-w-44 flex-1">
                <p className="font-medium">{digest.subject}</p>
                <p className="text-[0.8125rem] text-faint">
                  {formatDateTime(digest.send_at)}
                  {digest.picks &&
                    ` · ${countOf(digest.picks.agents.length + digest.picks.posts.length, 'picked item')}`}
                  {digest.recipients > 0 && ` · for ${formatCount(digest.recipients)}`}
                </p>
              </div>
              <Badge tone={tone}>{label}</Badge>
              {(digest.state === 'scheduled' || isSending(digest)) && (
                <ActionButton
                  size="small"
                  fields={{ intent: 'cancel', id: digest.id }}
                  confirm={{
                    title: `${verb} this digest?`,
                    consequence: 'Readers who do not have it yet will not get it.',
                    label: `${verb} digest`,
                  }}
                >
                  {verb}
                </ActionButton>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
