import { ArrowDown, ArrowUp, X } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { type AdminCollection, COLLECTION_LIMITS } from '~/shared/domain/publishing/collection';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ActionButton } from '~/web/ui/action-button';
import { TextArea } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import type { Binding } from '~/web/ui/use-edits';

interface CollectionItemProps extends Omit<AdminCollection['items'][number], 'note'> {
  /** The note belongs to the collection's form, which has this id. The buttons act at once. */
  form: string;
  note: Binding;
  isFirst: boolean;
  isLast: boolean;
}

export function CollectionItem({ agent, hidden, form, note, isFirst, isLast }: CollectionItemProps): ReactNode {
  const button = (intent: string, label: string) =>
    ({ fields: { intent, agent: agent.id }, 'aria-label': label, variant: 'ghost', size: 'small' }) as const;
  const confirm = { title: `Remove ${agent.name}?`, consequence: 'Your note on it will be lost.', label: 'Remove' };
  return (
    <li className="p-4">
      <div className="mb-2 flex items-center gap-1">
        <AgentIcon agent={agent} size="small" />
        <div className="ms-2 min-w-0 flex-1">
          <Link to={adminAgentPath(agent.id)} dir="auto" className="block truncate font-medium hover:text-accent">
            {agent.name}
          </Link>
          {hidden && <p className="text-[0.8125rem] text-warn">Hidden from visitors. {hidden}.</p>}
        </div>
        <ActionButton {...button('up', `Move ${agent.name} up`)} disabled={isFirst}>
          <Icon shape={ArrowUp} />
        </ActionButton>
        <ActionButton {...button('down', `Move ${agent.name} down`)} disabled={isLast}>
          <Icon shape={ArrowDown} />
        </ActionButton>
        <ActionButton {...button('remove', `Remove ${agent.name}`)} confirm={note.value ? confirm : undefined}>
          <Icon shape={X} />
        </ActionButton>
      </div>
      <TextArea
        label={`Note on ${agent.name}`}
        hideLabel
        rows={2}
        placeholder="Why it is here, and who it suits"
        maxLength={COLLECTION_LIMITS.note}
        form={form}
        {...note}
      />
    </li>
  );
}
