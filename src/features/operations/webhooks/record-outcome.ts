import type { DeliveryRow, WebhookRow } from '~/db/tables/webhooks';
import { recordAuditAs } from '~/features/site/audit/record-audit';
import { mailOwner } from '~/features/site/mail/mail-owner';
import type { Context } from '~/platform/context';
import { webhookPath } from '~/shared/domain/operations/webhook';
import { after, before, DAY, HOUR, MINUTE, SECOND } from '~/shared/lib/time';
import type { DeliveryOutcome } from './attempt-delivery';

/** The wait after each failure. The attempt after the last comes about three days after the first. */
const RETRY_AFTER_MS = [
  5 * SECOND,
  30 * SECOND,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  10 * HOUR,
  12 * HOUR,
  24 * HOUR,
  24 * HOUR,
];
/** So many failures in a row pause the endpoint, so that a backlog is not thrown at a server that is down. */
const PAUSE_AFTER_FAILURES = 5;
const LONGEST_PAUSE_MS = 10 * MINUTE;
const LONGEST_ASKED_WAIT_MS = HOUR;
const DEAD_AFTER_MS = 3 * DAY;
const ATTEMPTS_KEPT = 20;

/** Logs an attempt and decides what follows from it, for the delivery and for its endpoint. */
export function recordOutcome(ctx: Context, delivery: DeliveryRow, outcome: DeliveryOutcome): Promise<void> {
  const { attempt, succeeded } = outcome;
  const attempts = [...delivery.attempts, attempt].slice(-ATTEMPTS_KEPT);
  const theDelivery = ctx.db.updateTable('webhook_deliveries').where('id', '=', delivery.id);
  const theWebhook = ctx.db.updateTable('webhooks').where('id', '=', delivery.webhook_id);

  return ctx.transact(async () => {
    if (succeeded) {
      await theWebhook.set({ failures: 0, failing_since: null, paused_until: null }).execute();
      await theDelivery.set({ state: 'delivered', attempts }).execute();
      return;
    }
    const webhook = await theWebhook
      .set((eb) => ({
        failures: eb('failures', '+', 1),
        failing_since: eb.fn.coalesce('failing_since', eb.val(ctx.now())),
      }))
      .returning(['failures', 'failing_since'])
      .executeTakeFirst();
    if (!webhook) return;

    const asked = Math.min(outcome.waitMs, LONGEST_ASKED_WAIT_MS);
    const pause = Math.max(asked, pauseAfter(webhook.failures));
    if (pause > 0) await theWebhook.set({ paused_until: after(ctx.now(), pause) }).execute();

    const retry = RETRY_AFTER_MS[delivery.failures];
    const failures = delivery.failures + 1;
    const due_at = after(ctx.now(), Math.max(asked, retry ?? 0));
    await theDelivery.set({ state: retry ? 'waiting' : 'failed', failures, attempts, due_at }).execute();

    if (attempt.status === 410) await switchOff(ctx, delivery.webhook_id, 'It answered 410 Gone.');
    else if (isDead(webhook, ctx.now()))
      await switchOff(ctx, delivery.webhook_id, 'Every attempt for three days has failed.');
  });
}

/** Time alone would condemn it for two attempts with this site switched off between them. */
const isDead = ({ failures, failing_since }: Pick<WebhookRow, 'failures' | 'failing_since'>, now: Date): boolean =>
  failures > RETRY_AFTER_MS.length && failing_since !== null && failing_since <= before(now, DEAD_AFTER_MS);

function pauseAfter(failures: number): number {
  if (failures < PAUSE_AFTER_FAILURES) return 0;
  return Math.min(RETRY_AFTER_MS[failures - PAUSE_AFTER_FAILURES] ?? LONGEST_PAUSE_MS, LONGEST_PAUSE_MS);
}

/** Its deliveries and its place among the events stay, so switching it on again catches up. */
export function switchOff(ctx: Context, id: string, reason: string): Promise<void> {
  return ctx.transact(async () => {
    const webhook = await ctx.db
      .updateTable('webhooks')
      .set({ enabled: false, disabled_reason: reason })
      .where('id', '=', id)
      .where('enabled', '=', true)
      .returning('host')
      .executeTakeFirst();
    if (!webhook) return;
    const summary = `Switched off the webhook to ${webhook.host}`;
    await recordAuditAs(ctx, 'Rollcall', { action: 'webhook.disable', summary, subjectId: id, details: { reason } });
    await mailOwner(ctx, {
      subject: `The webhook to ${webhook.host} was switched off`,
      heading: 'A webhook was switched off',
      paragraphs: [
        `Nothing more is sent to ${webhook.host}. ${reason}`,
        'Switch it on again, and it gets what it missed.',
      ],
      action: { label: 'Open its log', url: webhookPath(id) },
    });
  });
}
