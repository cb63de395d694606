import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { type ActionResult, failureOf } from '~/web/lib/action-result';
import { Button } from '~/web/ui/button';
import { SelectField, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';

export function DiscountForm({ result }: { result: ActionResult | undefined }): ReactNode {
  const failure = failureOf(result);
  const field = (name: string) => ({
    name,
    required: true,
    defaultValue: failure?.values[name],
    'aria-invalid': failure?.field === name || undefined,
  });
  return (
    <Panel
      title="Discount other votes"
      description="For what no rule caught. They become a group, so it can be undone."
    >
      <Form method="post" className="space-y-4">
        <FormResult result={result} />
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField label="Agent" placeholder="Name or page address" {...field('agent')} />
          <SelectField label="Kind" name="vote" defaultValue={failure?.values.vote}>
            <option value="upvote">Upvotes</option>
            <option value="downvote">Downvotes</option>
          </SelectField>
          <TextField label="First day" type="date" {...field('first_day')} />
          <TextField label="Last day" type="date" {...field('last_day')} />
        </div>
        <Button type="submit" name="intent" value="choose">
          Discount these votes
        </Button>
      </Form>
    </Panel>
  );
}
