import { Download, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ImportDetails } from '~/features/operations/import/view-imports';
import { rowsDone } from '~/shared/domain/operations/import';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { countOf, formatCount } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Alert } from '~/web/ui/alert';
import { ButtonLink, buttonClass } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { Panel, Stat } from '~/web/ui/panel';
import { Progress } from '~/web/ui/progress';
import { FlagSummary } from '../clean-up/flag-summary';
import { ConsequenceList } from '../consequence-list';
import { ImportNotes, RowList } from './row-list';

/** An import that has started: its progress, its counts, and what can be done about it. */
export function ImportOutcome({ details }: { details: ImportDetails }): ReactNode {
  const { id, state, rows, noun, created, published, updated, duplicates, rejected, shown, error, options } = details;
  const isUndone = state === 'undoing' || state === 'undone';
  const hasAgents = noun === 'agent' && !isUndone;
  const added = countOf(created, noun);

  return (
    <div className="space-y-4">
      {state === 'running' && (
        <Panel>
          <Progress value={rowsDone(details)} max={rows}>
            {formatCount(rowsDone(details))} of {countOf(rows, 'row')}
          </Progress>
          <p className="mt-2 text-[0.8125rem] text-faint">The import carries on if you leave this page.</p>
        </Panel>
      )}
      {state === 'done' && (
        <Alert
          tone="good"
          title={`The import is done, and added ${added}${options.update ? ` and updated ${formatCount(updated)}` : ''}.`}
        />
      )}
      {state === 'failed' && (
        <Alert tone="bad" title={`The import stopped after ${countOf(rowsDone(details), 'row')}.`}>
          {error} Import the file again to add the rest; what is here already is skipped.
        </Alert>
      )}
      {state === 'undoing' && <Alert title={updated > 0 ? 'Putting back what it changed…' : `Removing ${added}…`} />}
      {state === 'undone' && (
        <Alert title="This import was undone.">
          {noun !== 'vote' && (created > 0 || updated === 0) && (
            <Link to="/admin/bin" className="link">
              What it removed is in the Bin
            </Link>
          )}
        </Alert>
      )}

      <dl className="grid gap-3 sm:auto-cols-fr sm:grid-flow-col">
        <Stat label="Created" value={formatCount(created)} note={hasAgents && `${formatCount(published)} published`} />
        {options.update && <Stat label="Updated" value={formatCount(updated)} note="The report has each change" />}
        <Stat label="Duplicates" value={formatCount(duplicates)} note="Listed already, and skipped" />
        <Stat label="Rejected" value={formatCount(rejected)} note="Each has its reason in the report" />
      </dl>

      <div className="flex flex-wrap gap-2">
        {hasAgents && state === 'done' && created > published && (
          <ButtonLink to="/admin/review" variant="primary">
            Review them
          </ButtonLink>
        )}
        {hasAgents && state === 'done' && published > 0 && (
          <ButtonLink to="/agents" variant={created > published ? 'secondary' : 'primary'}>
            See them in the directory
          </ButtonLink>
        )}
        <a href={`/admin/import/${id}/report`} className={buttonClass()}>
          <Icon shape={Download} /> Download report
        </a>
        {!isUndone && (state === 'running' || created + updated > 0 || (hasAgents && duplicates > 0)) && (
          <ActionButton
            fields={{ intent: 'undo' }}
            confirm={{
              title: 'Undo this import?',
              consequence:
                noun === 'vote'
                  ? `This deletes the ${added} that it added. Importing the file again brings them back.`
                  : `This deletes ${hasAgents ? 'the agents that only this file brought' : `the ${added} that it added`}. ${CAN_BE_UNDONE}${updated > 0 ? ' Updated values go back, unless they have changed again.' : ''}`,
              details: hasAgents && <ConsequenceList of="import" id={id} />,
              label: updated > 0 ? 'Undo it' : 'Delete them',
            }}
          >
            <Icon shape={Undo2} /> {state === 'running' ? 'Stop and undo' : 'Undo import'}
          </ActionButton>
        )}
      </div>

      <FlagSummary counts={details.flagged} />
      <ImportNotes {...details} />
      {shown.length > 0 && (
        <Panel
          title="Rejected rows"
          description={rejected > shown.length && `The first ${shown.length}. The report has all.`}
          flush
        >
          <RowList rows={shown} />
        </Panel>
      )}
    </div>
  );
}
