import type { PublicAgent } from './agent';

/** What a change of address takes from an agent: the checks' verdict on the old one, and perhaps its maker's mark. */
interface AddressStanding extends Pick<PublicAgent, 'health' | 'closure'> {
  url_key: string | null;
  health_reason: string | null;
  checked_at: string | null;
  lost_mark: boolean;
}

/** Stored beside the values that an undo puts back. */
export interface KeptStanding {
  standing?: AddressStanding | undefined;
}
