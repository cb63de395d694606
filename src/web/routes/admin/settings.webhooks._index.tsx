import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { createWebhook, listWebhooks } from '~/features/operations/webhooks/webhooks';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { FORMAT_LABELS, WEBHOOK_FORMATS, type Webhook, webhookPath } from '~/shared/domain/operations/webhook';
import { newWebhookSchema } from '~/shared/domain/operations/webhook-schemas';
import { countOf } from '~/shared/lib/text';
import { ListRow } from '~/web/components/admin/lists/list-row';
import { chosenEvents, WebhookFields } from '~/web/components/admin/webhooks/webhook-fields';
import { NewSecret } from '~/web/components/admin/webhooks/webhook-secret';
import { WebhookStatus } from '~/web/components/admin/webhooks/webhook-status';
import { failureOf } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { SelectField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import type { Route } from './+types/settings.webhooks._index';

export const meta = privateMeta('Webhooks');

export async function loader(args: Route.LoaderArgs): Promise<{ webhooks: Webhook[] }> {
  const { ctx, admin } = adminVisitOf(args);
  return { webhooks: await listWebhooks(ctx, admin) };
}

interface Outcome {
  secret: string | undefined;
}

export const action = (args: Route.ActionArgs): ActionReply<Outcome> =>
  formAction<Outcome>(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const wanted = { ...values, format: values.format || undefined, events: chosenEvents(values) };
    const { format, secret } = await createWebhook(ctx, admin, parseInput(newWebhookSchema, wanted));
    return { notice: { title: 'Webhook added' }, secret: format === 'standard' ? secret : undefined };
  });

export default function Webhooks({ loaderData: { webhooks }, actionData }: Route.ComponentProps): ReactNode {
  return (
    <div className="space-y-6">
      {actionData?.ok && actionData.secret && <NewSecret secret={actionData.secret} />}
      {webhooks.length > 0 && (
        <Panel title="Webhooks" flush>
          <ul className="-mb-px">
            {webhooks.map((webhook) => {
              const { id, description, host, format, events } = webhook;
              const sent = events.includes('*') ? 'every event' : countOf(events.length, 'event');
              return (
                <ListRow
                  key={id}
                  title={description || host}
                  badges={<WebhookStatus webhook={webhook} />}
                  note={[description && host, FORMAT_LABELS[format], sent].filter(Boolean).join(' · ')}
                >
                  <ButtonLink size="small" to={webhookPath(id)} aria-label={`Open ${description || host}`}>
                    Open
                  </ButtonLink>
                </ListRow>
              );
            })}
          </ul>
        </Panel>
      )}
      <Panel
        title="Add a webhook"
        description="Tell your own program, or a Slack or Discord channel, what happens here."
      >
        <Form key={webhooks.length} method="post" className="space-y-4">
          <FormResult result={actionData} />
          <WebhookFields result={actionData} />
          <SelectField
            label="Format"
            name="format"
            defaultValue={failureOf(actionData)?.values.format}
            hint="A program gets every event, even each row of an import. A channel gets a burst as one summary."
          >
            <option value="">Go by the URL</option>
            {WEBHOOK_FORMATS.map((format) => (
              <option key={format} value={format}>
                {FORMAT_LABELS[format]}
              </option>
            ))}
          </SelectField>
          <Button type="submit" variant="primary" disabled={useSubmitting()}>
            Add webhook
          </Button>
        </Form>
      </Panel>
    </div>
  );
}
