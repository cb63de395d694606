import type { Context } from '~/context';
import type { Logger } from '~/platform/log';

/** What every door knows about the request that it is serving. */
export interface Visit {
  ctx: Context;
  /** The caller's network address, as far as it can be trusted. For rate limits; never stored. */
  address: string;
  /** Adds the request's id to each line. */
  log: Logger;
}

export interface HttpEnv {
  Bindings: Visit;
}
