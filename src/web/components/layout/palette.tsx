import { Command } from 'cmdk';
import { ArrowRight, FilterX, Hash, Plus, Search, SpellCheck, X } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { Constraint, Marked, Tag } from '~/shared/domain/catalog/agent-query';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { agentPath, categoryPath } from '~/shared/domain/common/paths';
import { countOf, formatCount } from '~/shared/lib/text';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { requestJson } from '~/web/lib/request-json';
import { KeyboardKey } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { Spinner, useSlow } from '~/web/ui/pending';

export interface Suggestions {
  query: string;
  total: number;
  agents: (Pick<PublicAgent, 'slug' | 'name' | 'image_icon' | 'image_path'> & { title: Marked; snippet: Marked })[];
  tags: Tag[];
  constraints: Constraint[];
  correction: string | null;
}

interface PaletteProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

const TYPING_PAUSE_MS = 80;

const searchPath = (query: string): string => (query ? `/agents?${new URLSearchParams({ search: query })}` : '/agents');

export default function Palette({ open, onOpenChange }: PaletteProps): ReactNode {
  return open && <OpenPalette close={() => onOpenChange(false)} />;
}

function OpenPalette({ close }: { close: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const { found, failed } = useSuggestions(query);
  const stale = found?.query !== query;
  const slow = useSlow(stale && !failed);
  // Left to itself, the list can go on selecting a row of the results before, and Enter then opens nothing.
  const [moved, setMoved] = useState<{ among: Suggestions | undefined; row: string }>();
  const selected =
    moved && moved.among === found && rowsOf(found).includes(moved.row) ? moved.row : (rowsOf(found)[0] ?? '');
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    input.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function go(path: string): void {
    close();
    void navigate(path);
  }

  function retype(text: string): void {
    setTyped(text);
    input.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      aria-label="Search"
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
      className="mx-auto mt-3 w-[min(40rem,100vw-1.5rem)] max-w-none overflow-hidden rounded-xl border bg-raised text-ink shadow-float backdrop:bg-[oklch(0_0_0/0.45)] sm:mt-[12dvh]"
    >
      <Command
        value={selected}
        onValueChange={(row) => setMoved({ among: found, row })}
        label="Search agents"
        shouldFilter={false}
        vimBindings={false}
        loop
      >
        <div className="flex items-center gap-3 border-b px-4 text-faint">
          {slow ? <Spinner /> : <Icon shape={Search} className="size-4 shrink-0" />}
          <Command.Input
            ref={input}
            value={typed}
            onValueChange={setTyped}
            onKeyDown={(event) => {
              // The selected row still belongs to the query before, so Enter asks for what was typed.
              if (event.key !== 'Enter' || event.nativeEvent.isComposing || !stale) return;
              event.preventDefault();
              go(searchPath(query));
            }}
            maxLength={MAX_LENGTH.query}
            placeholder="Name an agent, or describe the job"
            className="h-13 min-w-0 flex-1 bg-transparent text-base text-ink outline-none placeholder:text-faint"
          />
          <button
            type="button"
            aria-label="Close"
            onClick={close}
            onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
            className="-me-3 flex size-11 items-center justify-center rounded-md hover:text-ink"
          >
            <Icon shape={X} className="size-4" />
          </button>
        </div>

        <p role="status" className={failed || found?.total === 0 ? 'px-4 pt-4 pb-2 text-sm text-soft' : 'sr-only'}>
          {failed
            ? 'Suggestions could not be loaded. Press Enter to search.'
            : found && (found.total > 0 ? `${countOf(found.total, 'agent')} found` : 'No agents found')}
        </p>
        <Command.List
          className={`max-h-[min(32rem,68dvh)] scroll-py-2 overflow-y-auto p-2 ${slow ? 'opacity-60' : ''}`}
        >
          {found && !failed && <Results key={found.query} found={found} go={go} retype={retype} />}
        </Command.List>

        <p className="flex items-center gap-1.5 border-t px-4 py-2 text-xs text-faint touch:hidden">
          <KeyboardKey>↑</KeyboardKey> <KeyboardKey>↓</KeyboardKey> <span className="me-3">to move</span>
          <KeyboardKey>Enter</KeyboardKey> <span className="me-3">to open</span>
          <KeyboardKey>Esc</KeyboardKey> to close
        </p>
      </Command>
    </dialog>
  );
}

/** The values of the rows that `Results` shows, in order. */
function rowsOf(found: Suggestions | undefined): string[] {
  if (!found) return [];
  return [
    ...found.agents.map(({ slug }) => `agent ${slug}`),
    ...(found.total > 0 ? ['all'] : []),
    ...(found.correction ? ['correction'] : []),
    ...found.constraints.map(({ kind }) => `filter ${kind}`),
    ...found.tags.map(({ slug }) => `tag ${slug}`),
    ...(found.total === 0 ? ['submit'] : []),
  ];
}

/** The last suggestions that arrived, which stay on show while the next are fetched. */
function useSuggestions(query: string): { found?: Suggestions; failed?: boolean } {
  const [state, setState] = useState<{ found?: Suggestions; failed?: boolean }>({});
  useEffect(() => {
    const superseded = new AbortController();
    async function load(): Promise<void> {
      const path = `/palette.json?${new URLSearchParams({ q: query })}`;
      setState({ found: await requestJson<Suggestions>(path, { signal: superseded.signal }) });
    }
    const timer = setTimeout(
      () => load().catch(() => superseded.signal.aborted || setState({ failed: true })),
      query ? TYPING_PAUSE_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [query]);
  return state;
}

interface ResultsProps {
  found: Suggestions;
  go: (path: string) => void;
  retype: (text: string) => void;
}

function Results({ found, go, retype }: ResultsProps): ReactNode {
  const { query, total, agents, tags, constraints, correction } = found;
  return (
    <>
      <Group heading={query ? 'Agents' : 'Popular'} shown={total > 0}>
        {agents.map((agent) => (
          <Row key={agent.slug} value={`agent ${agent.slug}`} onSelect={() => go(agentPath(agent.slug))}>
            <AgentIcon agent={agent} size="small" />
            <span className="min-w-0">
              <MarkedLine pieces={agent.title} className="font-medium text-ink" />
              <MarkedLine pieces={agent.snippet} className="text-[0.8125rem]" />
            </span>
          </Row>
        ))}
        <Row value="all" onSelect={() => go(searchPath(query))}>
          <Icon shape={ArrowRight} />{' '}
          {query ? `See ${total > 1 ? 'all ' : ''}${countOf(total, 'result')}` : 'Browse all agents'}
        </Row>
      </Group>
      <Group heading="Change the search" shown={correction !== null || constraints.length > 0}>
        {correction && (
          <Row value="correction" onSelect={() => retype(correction)}>
            <Icon shape={SpellCheck} /> Did you mean “{correction}”?
          </Row>
        )}
        {constraints.map(({ kind, label, without }) => (
          <Row key={kind} value={`filter ${kind}`} onSelect={() => retype(without)}>
            <Icon shape={FilterX} /> Remove filter <span className="chip bg-accent-wash text-accent">{label}</span>
          </Row>
        ))}
      </Group>
      <Group heading="Categories" shown={tags.length > 0}>
        {tags.map(({ slug, name, count }) => (
          <Row key={slug} value={`tag ${slug}`} onSelect={() => go(categoryPath(slug))}>
            <Icon shape={Hash} /> <bdi className="truncate">{name}</bdi>
            <span className="ms-auto text-xs tabular-nums">{formatCount(count)}</span>
          </Row>
        ))}
      </Group>
      <Group heading="Know one that is missing?" shown={total === 0}>
        <Row value="submit" onSelect={() => go('/submit-agent')}>
          <Icon shape={Plus} /> Submit an Agent
        </Row>
      </Group>
    </>
  );
}

function Group({ heading, shown, children }: { heading: string; shown: boolean; children: ReactNode }): ReactNode {
  const title = <span className="eyebrow block px-2 pt-2 pb-1">{heading}</span>;
  return shown && <Command.Group heading={title}>{children}</Command.Group>;
}

function Row(props: { value: string; onSelect: () => void; children: ReactNode }): ReactNode {
  return (
    <Command.Item
      {...props}
      className="flex min-h-10 cursor-pointer items-center gap-3 rounded-lg px-2 py-1.5 text-sm text-soft data-[selected=true]:bg-sunken data-[selected=true]:text-ink touch:min-h-11 [&>svg]:mx-2 [&>svg]:size-4 [&>svg]:shrink-0"
    />
  );
}

function MarkedLine({ pieces, className }: { pieces: Marked; className: string }): ReactNode {
  return (
    <span dir="auto" className={`block truncate ${className}`}>
      {pieces.map(({ text, match }, place) => (match ? <mark key={place}>{text}</mark> : text))}
    </span>
  );
}
