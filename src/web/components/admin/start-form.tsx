import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { ActionResult } from '~/web/lib/action-result';
import { refilledField } from '~/web/lib/refilled-field';
import { Button } from '~/web/ui/button';
import { TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';

interface StartFormProps {
  noun: string;
  /** What its address starts with, such as `/pages/`. */
  folder: string;
  result: ActionResult | undefined;
}

/** Starts a draft of something that has a title and an address of its own. */
export function StartForm({ noun, folder, result }: StartFormProps): ReactNode {
  return (
    <Panel title={`New ${noun}`} description="It stays a draft until you publish it." className="mt-6">
      <FormResult result={result} className="mb-4" />
      <Form method="post" className="grid items-start gap-4 sm:grid-cols-2">
        <TextField label="Title" required {...refilledField(result, 'title')} />
        <TextField
          label="Address"
          hint={`What follows ${folder}. Leave it blank to use the title. It cannot be changed later.`}
          {...refilledField(result, 'slug')}
        />
        <Button type="submit" variant="primary" className="justify-self-start" disabled={useSubmitting()}>
          <Icon shape={Plus} /> Create {noun}
        </Button>
      </Form>
    </Panel>
  );
}
