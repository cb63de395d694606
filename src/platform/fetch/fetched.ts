import { AppError } from '~/shared/lib/errors';

export interface Redirect {
  from: string;
  to: string;
  status: number;
}

/** An answer of any status, read to its end. */
export interface Fetched {
  /** Where the redirects ended. */
  url: string;
  status: number;
  headers: Headers;
  /** The media type in lower case, without parameters. Empty where the server gave none. */
  contentType: string;
  body: Buffer;
  redirects: Redirect[];
  /** The body, decoded. On the request thread give `assumed`, since detecting an encoding takes 50 MB. */
  text(assumed?: 'UTF-8'): string;
}

export type FetchFailure =
  | 'invalid_url'
  /** A private address. */
  | 'blocked'
  /** Not in OUTBOUND_ONLY. */
  | 'not_allowed'
  | 'no_such_host'
  | 'refused'
  /** No route to the host, or no answer from the resolver. */
  | 'unreachable'
  | 'timed_out'
  | 'tls'
  /** The server left out an intermediate certificate. Browsers find it themselves, so visitors may notice nothing. */
  | 'incomplete_chain'
  /** The connection broke, or the answer was not HTTP. */
  | 'broken'
  | 'too_large'
  | 'too_many_redirects'
  | 'robots_refused'
  /** robots.txt answered 429 or 5xx, which forbids everything for the time being. */
  | 'robots_unavailable';

const CALLERS_FAULT: FetchFailure[] = ['invalid_url', 'blocked', 'not_allowed', 'robots_refused'];

/** Why there is no answer. The message is a sentence fit to show. */
export class FetchError extends AppError {
  /** The redirects that were followed before it failed. */
  redirects: Redirect[] = [];
  /** Where it was robots.txt that failed, the page that was therefore not asked for. */
  unaskedUrl: string | undefined;

  constructor(
    readonly failure: FetchFailure,
    message: string,
    cause?: unknown,
  ) {
    super(CALLERS_FAULT.includes(failure) ? 'unprocessable' : 'upstream', message, { cause });
  }
}
