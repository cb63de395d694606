import type { Context } from '~/platform/context';
import { AppError } from '~/shared/lib/errors';
import { MINUTE, SECOND } from '~/shared/lib/time';
import type { Fetched } from '../fetch/fetched';
import { guardedFetch } from '../fetch/guarded-fetch';
import { pauseAskedBy } from '../retry-after';
import { pausedUntil, pauseFor } from './allowance';
import type { CodeHost, CodeHostApi } from './code-host';

export interface ApiAccess {
  baseUrl: string;
  token: string | null;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Work that nobody waits for stops a little short of the host's limit, and leaves the rest to those who do. */
  inBackground?: boolean;
}

const CALLS_IN_RESERVE = 10;
const MAX_BYTES = 2_000_000;
/** Not there, an empty repository, removed, or blocked for legal reasons. */
const ABSENT = [404, 409, 410, 451];

export function openApi(
  ctx: Context,
  host: CodeHost,
  { baseUrl, token }: ApiAccess,
  options: CallOptions,
): CodeHostApi {
  // A token has an allowance of its own, so saving one ends the pause.
  const everyone = `${baseUrl} ${token ?? ''}`;
  const background = `${everyone} background`;

  function limitReached(until: Date): AppError {
    const retryAfterSeconds = Math.ceil((until.getTime() - ctx.now().getTime()) / SECOND);
    return new AppError('rate_limited', `${host.label}'s rate limit was reached.`, { retryAfterSeconds });
  }

  async function obeyLimit({ status, headers }: Fetched): Promise<void> {
    const asked = pauseAskedBy({ headers }, ctx.now());
    if (status === 403 || status === 429) throw limitReached(await pauseFor(ctx, everyone, asked ?? MINUTE));
    if (asked) await pauseFor(ctx, everyone, asked);
    const nearly = pauseAskedBy({ headers }, ctx.now(), CALLS_IN_RESERVE);
    if (nearly) await pauseFor(ctx, background, nearly);
  }

  const text: CodeHostApi['text'] = async (path, query = {}) => {
    const until = (await pausedUntil(ctx, everyone)) ?? (options.inBackground && (await pausedUntil(ctx, background)));
    if (until) throw limitReached(until);

    const url = new URL(baseUrl + path);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, String(value));
    const answer = await guardedFetch(ctx, url.href, {
      headers: { ...host.headers, ...(token && { authorization: `Bearer ${token}` }) },
      maxBytes: MAX_BYTES,
      takeTurns: true,
      signal: options.signal,
    });
    if (isWithheld(answer)) throw new AppError('upstream', `${host.label} does not let us read this (403).`);
    await obeyLimit(answer);
    if (ABSENT.includes(answer.status)) return null;
    if (answer.status === 401) throw new AppError('upstream', `${host.label} wants a valid token (401).`);
    if (answer.status !== 200) throw new AppError('upstream', `${host.label} answered ${answer.status}.`);
    return answer.text('UTF-8');
  };

  return {
    text,
    async json(path, schema, query) {
      const body = await text(path, query);
      try {
        return body === null ? null : schema.parse(JSON.parse(body));
      } catch {
        throw new AppError('upstream', `${host.label}'s answer is not in the documented form.`);
      }
    },
  };
}

/** 403 also answers for one blocked repository or switched-off feature, which must not stop the reading of all others. */
const isWithheld = (answer: Fetched): boolean =>
  answer.status === 403 &&
  answer.contentType.includes('json') &&
  !answer.headers.has('retry-after') &&
  answer.headers.get('x-ratelimit-remaining') !== '0' &&
  !/rate limit/i.test(answer.text());
