import { clsx } from 'clsx';
import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { agentPath, comparePath } from '~/shared/domain/common/paths';
import { FactSource, type Provenance } from '~/web/components/agent-page/fact-source';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { TryLink } from '~/web/components/agents/try-link';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

export interface ComparisonCell {
  lines: string[];
  /** What two wordings of one value have in common. Free text has none: it differs nearly always, so marking it would say nothing. */
  key?: string | undefined;
  source?: Provenance;
  note?: string | undefined;
}

export interface Compared extends Pick<PublicAgent, 'id' | 'slug' | 'name' | 'role' | 'image_icon' | 'image_path'> {
  affiliate: boolean;
  /** By the label of their row. Null is unknown; false is unknown too, but not worth saying unless another agent has it. */
  cells: Record<string, ComparisonCell | null | false>;
}

const UNKNOWN = 'Not stated';
const ROW_HEADING = 'sticky left-0 bg-inherit p-2.5 text-start font-medium text-soft sm:px-4';

export function ComparisonTable({
  agents,
  differencesOnly,
}: {
  agents: readonly Compared[];
  differencesOnly: boolean;
}): ReactNode {
  const all = Object.keys(agents[0]?.cells ?? {}).map((label) => {
    const cells = agents.map((agent) => agent.cells[label]);
    const known = cells.filter((cell) => !!cell);
    const differs = new Set(cells.map((cell) => (cell ? (cell.key ?? cell.lines.join()) : ''))).size > 1;
    return { label, cells, known, differs, isProse: known.every(({ key }) => key === undefined) };
  });
  const rows = all.filter(({ known }) => known.length > 0);
  // A row that is empty for every agent is only named, at the foot.
  const unstated = all.filter(({ cells }) => cells.every((cell) => cell === null));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section aria-label="Comparison" tabIndex={0} className="panel relative overflow-x-auto lg:overflow-clip">
      <table
        className="w-full table-fixed text-[0.8125rem] sm:text-sm"
        style={{ minWidth: `${5.5 + agents.length * 7.5}rem` }}
      >
        <thead className="top-0 z-20 bg-surface lg:sticky lg:shadow-[0_1px_var(--color-line)]">
          <tr className="align-top">
            <td className="sticky left-0 z-10 w-22 bg-surface sm:w-44" />
            {agents.map((agent) => (
              <th key={agent.id} scope="col" className="relative border-s p-2.5 text-start font-normal sm:p-4">
                <AgentIcon agent={agent} />
                <Link
                  to={agentPath(agent.slug)}
                  dir="auto"
                  title={agent.name}
                  className="mt-2.5 block truncate text-base font-semibold hover:underline"
                >
                  {agent.name}
                </Link>
                <p dir="auto" className="mb-3 truncate text-faint">
                  {agent.role ?? '\u00a0'}
                </p>
                <TryLink agent={agent} affiliate={agent.affiliate} variant="tinted" size="small" />
                {agent.affiliate && <p className="mt-1 text-xs text-faint">Affiliate link</p>}
                <ButtonLink
                  to={comparePath(agents.filter((other) => other !== agent).map(({ slug }) => slug))}
                  rel="nofollow"
                  variant="ghost"
                  size="small"
                  aria-label={`Remove ${agent.name}`}
                  className="absolute end-1 top-1 px-2 sm:end-2 sm:top-2"
                >
                  <Icon shape={X} />
                </ButtonLink>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ differs }) => differs || !differencesOnly)
            .map(({ label, cells, differs, isProse }) => (
              <tr
                key={label}
                className={clsx('border-t align-top', differs && !isProse ? 'bg-accent-wash' : 'bg-surface')}
              >
                <th scope="row" className={ROW_HEADING}>
                  {label}
                  {differs && !isProse && <span className="sr-only"> (differs)</span>}
                </th>
                {agents.map((agent, place) => (
                  <td key={agent.id} className="space-y-0.5 border-s p-2.5 sm:px-4">
                    {/* A header cannot stick to the screen inside a box that scrolls sideways. */}
                    <span aria-hidden="true" dir="auto" className="block truncate text-xs text-faint lg:hidden">
                      {agent.name}
                    </span>
                    <CellText cell={cells[place]} />
                  </td>
                ))}
              </tr>
            ))}
          {unstated.length > 0 && !differencesOnly && (
            <tr className="border-t bg-surface align-top">
              <th scope="row" className={ROW_HEADING}>
                {UNKNOWN}
              </th>
              <td colSpan={agents.length} className="border-s p-2.5 text-faint sm:px-4">
                {unstated.map(({ label }) => label).join(', ')}
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}

function CellText({ cell }: { cell: Compared['cells'][string] | undefined }): ReactNode {
  if (!cell) return <p className="text-faint">{UNKNOWN}</p>;
  return (
    <>
      {cell.lines.length > 1 ? (
        <ul className="list-disc space-y-1 ps-4 pb-1 text-soft marker:text-faint">
          {cell.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ) : (
        <p dir="auto" className={cell.key === undefined ? 'text-soft' : 'font-medium'}>
          {cell.lines[0]}
        </p>
      )}
      {cell.source && <FactSource fact={cell.source} />}
      {cell.note && <p className="text-xs text-faint">{cell.note}</p>}
    </>
  );
}
