import type { DeliveryRow, WebhookRow } from '~/db/tables/webhooks';
import type { Context } from '~/platform/context';
import { FetchError } from '~/platform/fetch/fetched';
import { guardedFetch } from '~/platform/fetch/guarded-fetch';
import { retryAfterMs } from '~/platform/retry-after';
import type { DeliveryAttempt } from '~/shared/domain/operations/webhook';
import { singleLine, truncate } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';

export const ATTEMPT_TIMEOUT_MS = 10 * SECOND;

export const UNREADABLE =
  'Its URL and secret were encrypted under another SECRET_KEY, and cannot be read. Enter the URL again for a new secret.';

export interface WebhookTarget {
  url: string;
  secret: string;
}

export interface DeliveryOutcome {
  attempt: DeliveryAttempt;
  succeeded: boolean;
  /** How long the endpoint asked to be left alone. */
  waitMs: number;
}

/** Undefined where they were sealed under another key. */
export function unsealEndpoint(ctx: Context, { url_sealed, secret_sealed }: WebhookRow): WebhookTarget | undefined {
  const url = url_sealed && ctx.secrets.decrypt(url_sealed);
  const secret = secret_sealed && ctx.secrets.decrypt(secret_sealed);
  return url && secret ? { url, secret } : undefined;
}

/** One signed POST. Only a 2xx answer is a success, and a redirect is not followed. */
export async function attemptDelivery(
  ctx: Context,
  { url, secret }: WebhookTarget,
  { message_id, body }: DeliveryRow,
  signal?: AbortSignal,
): Promise<DeliveryOutcome> {
  const { Webhook } = await import('standardwebhooks');
  const now = ctx.now();
  const started = performance.now();
  const noted = (status: number | null, detail: string): DeliveryAttempt => ({
    at: now.toISOString(),
    status,
    detail: truncate(singleLine(detail), 300),
    duration_ms: Math.round(performance.now() - started),
  });

  try {
    const answer = await guardedFetch(ctx, url, {
      post: body,
      accept: '*/*',
      headers: {
        'content-type': 'application/json',
        'webhook-id': message_id,
        'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
        'webhook-signature': new Webhook(secret).sign(message_id, now, body),
      },
      maxBytes: 4096,
      truncate: true,
      timeoutMs: ATTEMPT_TIMEOUT_MS,
      signal,
    });
    const { status } = answer;
    if (status >= 200 && status < 300) return { attempt: noted(status, ''), succeeded: true, waitMs: 0 };
    const detail =
      status >= 300 && status < 400 ? 'Redirects are not followed. Enter the final URL.' : answer.text('UTF-8');
    return { attempt: noted(status, detail), succeeded: false, waitMs: retryAfterMs(answer.headers, now) ?? 0 };
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    return { attempt: noted(null, error.message), succeeded: false, waitMs: 0 };
  }
}
