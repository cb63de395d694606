import { Pause, Play, Square, Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import { type EnrichmentState, type RunAction, STATES_FOR_ACTION } from '~/shared/domain/research/enrichment';
import { ActionButton } from '~/web/ui/action-button';
import { Icon } from '~/web/ui/icon';
import { IfPermitted } from '../permitted';

const UNDO = {
  title: 'Undo this run?',
  consequence:
    'This takes back all that the run filled in and withdraws its proposals. What somebody has edited or accepted since stays.',
  label: 'Undo the run',
};

export function RunControls({ state }: { state: EnrichmentState }): ReactNode {
  const may = (action: RunAction): boolean => STATES_FOR_ACTION[action].includes(state);
  return (
    <IfPermitted to="content.write">
      {may('pause') && (
        <ActionButton fields={{ intent: 'pause' }}>
          <Icon shape={Pause} /> Pause
        </ActionButton>
      )}
      {may('resume') && (
        <ActionButton fields={{ intent: 'resume' }} variant="primary">
          <Icon shape={Play} /> Resume
        </ActionButton>
      )}
      {may('stop') && (
        <ActionButton fields={{ intent: 'stop' }}>
          <Icon shape={Square} /> Stop here
        </ActionButton>
      )}
      {may('undo') && (
        <ActionButton fields={{ intent: 'undo' }} confirm={UNDO}>
          <Icon shape={Undo2} /> Undo
        </ActionButton>
      )}
    </IfPermitted>
  );
}
