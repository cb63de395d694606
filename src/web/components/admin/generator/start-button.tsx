import type { ReactNode } from 'react';
import { Button, type ButtonLook } from '~/web/ui/button';
import { type RunIntent, START_PATH } from './request-run';
import type { Generation } from './use-generation';

interface StartButtonProps extends ButtonLook {
  intent: RunIntent;
  generation: Generation;
  children: ReactNode;
}

/** Without a script it is a plain form, and leads to the run's page. */
export function StartButton({ intent, generation, ...button }: StartButtonProps): ReactNode {
  return (
    <form
      method="post"
      action={START_PATH}
      className="contents"
      onSubmit={(event) => {
        event.preventDefault();
        void generation.start(intent);
      }}
    >
      <input type="hidden" name="intent" value={intent} />
      <Button type="submit" size="small" disabled={generation.busy} {...button} />
    </form>
  );
}
