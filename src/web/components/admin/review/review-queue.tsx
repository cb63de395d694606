import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { adminAgentPath } from '~/shared/domain/common/paths';
import type { QueueKind } from '~/shared/domain/review/review';
import type { RevisionPart } from '~/shared/domain/review/revision';
import { AgentDifferences } from '~/web/components/admin/agents/agent-differences';
import { type FailedRejection, RejectDialog } from '~/web/components/admin/agents/reject-dialog';
import { usePermitted } from '~/web/components/admin/permitted';
import { Alert } from '~/web/ui/alert';
import { Button } from '~/web/ui/button';
import { useSlow } from '~/web/ui/pending';
import { useDoublePressPause } from '~/web/ui/use-double-press-pause';
import { useHotkey } from '~/web/ui/use-hotkey';
import { BulkBar } from '../lists/bulk-bar';
import { useTicks } from '../lists/use-ticks';
import { DecisionBar, UndoButton } from './decision-bar';
import { EditInPlace } from './edit-in-place';
import { QueueEntryPreview } from './entry-preview';
import { QueueList } from './queue-list';
import type { QueueRow } from './queue-row';
import { RevisionPreview } from './revision-preview';
import { useCurrent } from './use-current';
import { useDecisions } from './use-decisions';
import { useSeenRows } from './use-seen-rows';

interface ReviewQueueProps {
  kind: QueueKind;
  rows: readonly QueueRow[];
  /** How many there are on all pages, in words. */
  summary: string;
  empty: ReactNode;
}

/** A list beside a preview. A phone shows one of the two at a time. */
export function ReviewQueue({ kind, rows: waiting, summary, empty }: ReviewQueueProps): ReactNode {
  const linkedId = useSearchParams()[0].get('id');
  const navigate = useNavigate();
  const mayEdit = usePermitted()('content.write');
  const [editing, setEditing] = useState<QueueRow>();
  // An entry that a colleague decides while it is being edited stays, or the typed text would go with it.
  const rows = editing && !waiting.some(({ id }) => id === editing.id) ? [editing, ...waiting] : waiting;
  const { current, select, step } = useCurrent(rows, linkedId);
  const { seen, takeNote } = useSeenRows(rows);
  const hasChanged = (row: QueueRow): boolean => seen(row).version !== row.version;
  const ticks = useTicks(rows.map(({ id }) => id));
  const ticked = rows.filter(({ id }) => ticks.has(id)).map(seen);
  const decisions = useDecisions(kind, select);
  const isSlow = useSlow(decisions.busy);
  const { isPaused, pause } = useDoublePressPause();
  const [isOpen, setOpen] = useState(linkedId !== null);
  const [rejecting, setRejecting] = useState<QueueRow[]>();
  const [failedRejection, setFailedRejection] = useState<FailedRejection>();
  // The boxes that the reviewer has clicked. A doubted fact starts unticked, and any other part ticked.
  const [toggled, setToggled] = useState<Record<string, RevisionPart[]>>({});
  const confirmedIn = ({ id, doubts }: QueueRow): RevisionPart[] =>
    doubts.filter((name) => toggled[id]?.includes(name));
  const omittedIn = (row: QueueRow): RevisionPart[] =>
    [...row.doubts, ...(toggled[row.id] ?? [])].filter((part) => !confirmedIn(row).includes(part));
  const preview = useRef<HTMLElement>(null);
  const isEditing = current !== undefined && editing?.id === current.id;

  useEffect(() => {
    if (preview.current && preview.current.getBoundingClientRect().top < 0) preview.current.scrollIntoView();
  }, [current?.id, isOpen, isEditing]);

  function approve(chosen: readonly QueueRow[]): void {
    const byId = (partsIn: (row: QueueRow) => RevisionPart[]): string =>
      JSON.stringify(Object.fromEntries(chosen.map((row) => [row.id, partsIn(row)])));
    decisions.decide({
      verdict: 'approved',
      ...selectionOf(chosen),
      omit: byId(omittedIn),
      confirm: byId(confirmedIn),
    });
  }

  function approveOnce(chosen: readonly QueueRow[]): void {
    if (isPaused) return;
    pause();
    approve(chosen);
  }

  function reject(chosen: QueueRow[], reason: string): void {
    decisions.decide({ verdict: 'rejected', ...selectionOf(chosen), reason }, (failure) => {
      if (!reason) return;
      setRejecting(chosen);
      setFailedRejection({ reason, failure });
    });
  }

  function tick(id: string): void {
    takeNote(id);
    ticks.toggle(id);
  }

  function edit(row: QueueRow): void {
    if (!mayEdit) return;
    if (row.revision) void navigate(adminAgentPath(row.agent.id));
    else setEditing(row);
  }

  function togglePart(id: string, part: RevisionPart): void {
    const parts = toggled[id] ?? [];
    setToggled({ ...toggled, [id]: parts.includes(part) ? parts.filter((other) => other !== part) : [...parts, part] });
  }

  /** A key acts once however long it is held, and not while a form is open or a decision is on its way. */
  const onKey = (act: (row: QueueRow, onTicked: boolean) => void) => (event: KeyboardEvent) => {
    if (current && !isEditing && !decisions.busy && !event.repeat) act(current, event.shiftKey && ticked.length > 0);
  };
  useHotkey('j', () => isEditing || step(1));
  useHotkey('k', () => isEditing || step(-1));
  useHotkey(
    'a',
    onKey((row, onTicked) => approveOnce(onTicked ? ticked : [row])),
  );
  useHotkey(
    'r',
    onKey((row, onTicked) => setRejecting(onTicked ? ticked : [row])),
  );
  useHotkey('e', onKey(edit));
  useHotkey('x', (event) => {
    if (!current || isEditing || event.repeat) return;
    if (event.shiftKey) ticks.toggleAll();
    else tick(current.id);
  });
  useHotkey('u', (event: KeyboardEvent) => isEditing || event.repeat || decisions.undo());

  if (!current) {
    return (
      <div className="panel relative">
        {empty}
        {decisions.canUndo && <UndoButton className="absolute end-2 top-2" onClick={decisions.undo} />}
      </div>
    );
  }

  // A rejection that clashed shows the entry's new text, and a second try applies to that.
  const clashed = failedRejection?.failure.stale ? rows.find(({ id }) => id === rejecting?.[0]?.id) : undefined;
  const approveLabel = kind === 'entries' ? 'Approve' : 'Accept';

  return (
    <div
      aria-busy={decisions.busy}
      className={clsx('grid items-start gap-4 md:grid-cols-[19rem_minmax(0,1fr)]', isSlow && 'opacity-60')}
    >
      <div
        inert={isEditing}
        className={clsx(
          'panel flex min-w-0 flex-col md:sticky md:top-18 md:max-h-[max(16rem,100dvh-13.5rem)]',
          isOpen && 'max-md:hidden',
          isEditing && 'opacity-60',
        )}
      >
        <BulkBar ticks={ticks} summary={summary}>
          <Button
            size="small"
            variant="primary"
            aria-label={`${approveLabel} selected`}
            aria-keyshortcuts="Shift+A"
            onClick={() => approve(ticked)}
          >
            {approveLabel}
          </Button>
          <Button
            size="small"
            variant="danger"
            aria-label="Reject selected"
            aria-keyshortcuts="Shift+R"
            onClick={() => setRejecting(ticked)}
          >
            Reject
          </Button>
        </BulkBar>
        <QueueList
          rows={rows.map((row) => (hasChanged(row) ? { ...row, flags: [CHANGED, ...row.flags] } : row))}
          currentId={current.id}
          ticks={{ ...ticks, toggle: tick }}
          onOpen={(id) => {
            select(id);
            setOpen(true);
          }}
        />
      </div>

      <section
        ref={preview}
        aria-label="Preview"
        className={clsx('panel @container min-w-0', !isOpen && 'max-md:hidden')}
      >
        {isEditing ? (
          <EditInPlace
            agent={current.agent}
            onDone={() => {
              takeNote(current.id);
              setEditing(undefined);
            }}
          />
        ) : (
          <>
            <DecisionBar
              approveLabel={approveLabel}
              canUndo={decisions.canUndo}
              busy={decisions.busy}
              justApproved={isPaused}
              onBack={() => setOpen(false)}
              onApprove={() => approveOnce([current])}
              onReject={() => setRejecting([current])}
              onEdit={() => edit(current)}
              onUndo={decisions.undo}
            />
            <div key={current.id} className="space-y-5 p-4 sm:p-5">
              {hasChanged(current) && (
                <Alert tone="warn" title="This has changed since you opened the queue">
                  A bulk decision skips it until you tick it afresh.
                  <AgentDifferences seen={seen(current).agent} agent={current.agent} />
                </Alert>
              )}
              {current.revision ? (
                <RevisionPreview
                  revision={current.revision}
                  omitted={omittedIn(current)}
                  onToggle={(part) => togglePart(current.id, part)}
                />
              ) : (
                <QueueEntryPreview
                  agent={current.agent}
                  twins={current.twins}
                  confirmed={confirmedIn(current)}
                  onToggle={(name) => togglePart(current.id, name)}
                />
              )}
            </div>
          </>
        )}
      </section>

      {rejecting && (
        <RejectDialog
          title={
            rejecting.length > 1
              ? `Reject ${rejecting.length} ${kind}`
              : `Reject ${kind === 'changes' ? 'the change to ' : ''}“${rejecting[0]?.agent.name}”`
          }
          kind={kind}
          failed={failedRejection}
          differences={rejecting[0] && clashed && <AgentDifferences seen={rejecting[0].agent} agent={clashed.agent} />}
          onClose={() => {
            setRejecting(undefined);
            setFailedRejection(undefined);
          }}
          onReject={(reason) => reject(clashed ? [clashed] : rejecting, reason)}
        />
      )}
    </div>
  );
}

const CHANGED: QueueRow['flags'][number] = { label: 'Changed', tone: 'warn' };

const selectionOf = (rows: readonly QueueRow[]): { ids: string; versions: string } => ({
  ids: JSON.stringify(rows.map(({ id }) => id)),
  versions: JSON.stringify(Object.fromEntries(rows.map(({ id, version }) => [id, version]))),
});
