import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ShownItem } from '~/features/research/enrichment/view-runs';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { type ItemView, STEP_LABELS } from '~/shared/domain/research/enrichment';
import { PART_LABELS, type RevisionPart } from '~/shared/domain/review/revision';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { Table } from '~/web/ui/table';

const HEADINGS: Record<ItemView, string> = { changed: 'Filled in', proposed: 'Proposed', failed: 'Why' };

const labelOf = (part: RevisionPart): string => (part === 'image_url' ? 'Logo' : PART_LABELS[part]);

function describe({ filled, figures, formerName, proposed, note }: ShownItem, view: ItemView): string {
  if (view === 'failed') return note ?? '';
  if (view === 'proposed') return proposed.map(labelOf).join(', ');
  const parts = filled.map((part) => (part === 'name' ? `Name (was “${formerName}”)` : labelOf(part)));
  return [...parts, ...(figures ? ['Stars and activity'] : [])].join(', ');
}

export function ItemTable({ items, view }: { items: readonly ShownItem[]; view: ItemView }): ReactNode {
  return (
    <Table label="Listings" columns={['Listing', 'Step', HEADINGS[view]]}>
      {items.map((item) => (
        <tr key={`${item.agent.id} ${item.step}`}>
          <td>
            <span className="flex items-center gap-2.5">
              <AgentIcon agent={item.agent} size="small" />
              <Link to={adminAgentPath(item.agent.id)} dir="auto" className="link max-w-56 truncate font-medium">
                {item.agent.name}
              </Link>
            </span>
          </td>
          <td className="whitespace-nowrap text-faint">{STEP_LABELS[item.step]}</td>
          <td className="text-soft">{describe(item, view)}</td>
        </tr>
      ))}
    </Table>
  );
}
