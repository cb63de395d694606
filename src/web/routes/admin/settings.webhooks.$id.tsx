import { Send } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { listDeliveries, redeliver, sendTest } from '~/features/operations/webhooks/delivery-log';
import { deleteWebhook, editWebhook, getWebhook, replaceSecret } from '~/features/operations/webhooks/webhooks';
import { parseInput } from '~/shared/domain/common/field-schemas';
import {
  DELIVERY_STATES,
  type Delivery,
  type DeliveryState,
  FORMAT_LABELS,
  type Webhook,
  webhookPath,
} from '~/shared/domain/operations/webhook';
import { webhookEditSchema } from '~/shared/domain/operations/webhook-schemas';
import { countOf } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { DeliveryList, describeAttempt } from '~/web/components/admin/webhooks/delivery-list';
import { chosenEvents, WebhookFields } from '~/web/components/admin/webhooks/webhook-fields';
import { NewSecret, ReplaceSecret } from '~/web/components/admin/webhooks/webhook-secret';
import { WebhookStatus } from '~/web/components/admin/webhooks/webhook-status';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Alert } from '~/web/ui/alert';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { useSubmitting } from '~/web/ui/pending';
import { Tabs } from '~/web/ui/tabs';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/settings.webhooks.$id';

const VIEWS = { All: undefined, Waiting: 'waiting', Failed: 'failed' } as const;

export const meta = privateMeta('Webhook');

export const shouldRevalidate = reloadWhenStale;

interface WebhookData {
  webhook: Webhook;
  state: DeliveryState | undefined;
  log: { items: Delivery[]; next_cursor: string | null };
}

export async function loader(args: Route.LoaderArgs): Promise<WebhookData> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const state = DELIVERY_STATES.find((each) => each === query.get('state'));
  const request = { state, limit: 20, cursor: cursorOf(args) };
  const { id } = args.params;
  return { webhook: await getWebhook(ctx, admin, id), state, log: await listDeliveries(ctx, admin, id, request) };
}

interface Outcome {
  secret?: string | undefined;
}

export const action = (args: Route.ActionArgs): ActionReply<Outcome> =>
  formAction<Outcome>(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const { id } = args.params;
    switch (intent) {
      case 'save': {
        const edit = { url: values.url || undefined, description: values.description, events: chosenEvents(values) };
        const saved = await editWebhook(ctx, admin, id, {
          ...parseInput(webhookEditSchema, edit),
          version: values.version,
        });
        return { notice: { title: 'Webhook saved' }, secret: saved.format === 'standard' ? saved.secret : undefined };
      }
      case 'on':
      case 'off':
        await editWebhook(ctx, admin, id, { enabled: intent === 'on' });
        return { notice: { title: `Switched ${intent}` } };
      case 'test':
        return { notice: testNotice(await sendTest(ctx, admin, id)) };
      case 'redeliver': {
        const count = await redeliver(ctx, admin, id, values.delivery);
        return { notice: { title: `${countOf(count, 'delivery', 'deliveries')} queued` } };
      }
      case 'secret':
        return { secret: (await replaceSecret(ctx, admin, id)).secret };
      case 'delete':
        await deleteWebhook(ctx, admin, id);
        return redirectWithNotice('/admin/settings/webhooks', { title: 'Webhook deleted' });
      default:
        throw unknownIntent(intent);
    }
  });

function testNotice({ state, attempts }: Delivery): Notice {
  const description = attempts.map(describeAttempt).join();
  return state === 'delivered'
    ? { title: 'The test was delivered', description }
    : { tone: 'bad', title: 'The test failed', description };
}

export default function WebhookPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  const { webhook, state, log } = loaderData;
  const { id, description, host, format, enabled, disabled_reason, version } = webhook;
  const isBusy = useSubmitting();
  useRefresh(log.items.some(({ next_attempt_at }) => next_attempt_at) ? 3 * SECOND : null);

  return (
    <div className="space-y-6">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 className="flex flex-wrap items-center gap-2 text-lg wrap-anywhere">
            {description || host} <WebhookStatus webhook={webhook} />
          </h2>
          <p className="text-sm text-faint wrap-anywhere">
            {FORMAT_LABELS[format]} to {host}
          </p>
        </div>
        <div className="flex gap-2">
          <ActionButton fields={{ intent: 'test' }}>Send a test</ActionButton>
          <ActionButton variant={enabled ? 'secondary' : 'primary'} fields={{ intent: enabled ? 'off' : 'on' }}>
            Switch {enabled ? 'off' : 'on'}
          </ActionButton>
        </div>
      </div>
      {!enabled && (
        <Alert tone={disabled_reason ? 'bad' : 'info'} title={disabled_reason ?? undefined}>
          Once it is switched on, it is sent what it missed in the last 30 days.
        </Alert>
      )}
      {result?.ok && result.secret && <NewSecret secret={result.secret} />}

      <Panel
        title="Deliveries"
        description="Those of the last 30 days."
        flush
        actions={
          state === 'failed' &&
          log.items.length > 0 && (
            <ActionButton size="small" disabled={!enabled} fields={{ intent: 'redeliver' }}>
              Send all failed again
            </ActionButton>
          )
        }
      >
        <Tabs
          label="Deliveries"
          tabs={Object.entries(VIEWS).map(([label, view]) => ({
            label,
            to: `${webhookPath(id)}${view ? `?state=${view}` : ''}`,
            current: view === state,
          }))}
        />
        {log.items.length > 0 ? (
          <DeliveryList deliveries={log.items} isOn={enabled} />
        ) : (
          <EmptyState
            icon={Send}
            heading="h3"
            title={state ? `No delivery is marked ${state}` : 'Nothing has been sent yet'}
          >
            {!state && 'Send a test, or wait for one of its events.'}
          </EmptyState>
        )}
      </Panel>
      <CursorPagination next={log.next_cursor} />

      <Panel title="Settings">
        <Form key={version} method="post" preventScrollReset className="space-y-4">
          <input type="hidden" name="version" value={version} />
          <FormResult result={result} />
          <WebhookFields webhook={webhook} result={result} />
          <Button type="submit" variant="primary" name="intent" value="save" disabled={isBusy}>
            Save
          </Button>
        </Form>
        <div className="mt-4 flex flex-wrap justify-between gap-2 border-t pt-4">
          {format === 'standard' && <ReplaceSecret />}
          <ActionButton
            variant="danger"
            fields={{ intent: 'delete' }}
            confirm={{
              title: 'Delete this webhook?',
              consequence: 'Its log and the deliveries that wait go with it. This cannot be undone.',
              label: 'Delete webhook',
            }}
          >
            Delete
          </ActionButton>
        </div>
      </Panel>
    </div>
  );
}
