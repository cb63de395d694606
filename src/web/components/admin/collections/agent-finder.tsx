import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';

export function AgentFinder({ search, found }: { search: string; found: readonly PublicAgent[] }): ReactNode {
  // A search would take the place of the save, whose result would then never be seen.
  const isSaving = useSubmitting('save');
  return (
    <Panel title="Add an agent">
      <Form preventScrollReset replace className="flex gap-2">
        <TextField
          label="Find an agent to add"
          hideLabel
          type="search"
          name="find"
          placeholder="Name or task"
          defaultValue={search}
          className="flex-1"
        />
        <Button type="submit" disabled={isSaving}>
          Find
        </Button>
      </Form>
      {found.length === 0 && <p className="mt-3 text-sm text-faint">No other published agent matches.</p>}
      <ul className="mt-2">
        {found.map((agent) => (
          <li key={agent.id} className="flex items-center gap-2.5 py-1.5">
            <AgentIcon agent={agent} size="small" />
            <p dir="auto" className="min-w-0 flex-1 truncate text-sm font-medium">
              {agent.name}
              <span className="block truncate text-xs font-normal text-faint">{agent.role ?? agent.description}</span>
            </p>
            <ActionButton size="small" fields={{ intent: 'add', agent: agent.id }} aria-label={`Add ${agent.name}`}>
              <Icon shape={Plus} /> Add
            </ActionButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
