import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { FlaggedListing, FlagGroup as Group, QueuedFlag } from '~/features/research/flags/flag-queue';
import { type FlagKind, REMEDIES, type Remedy } from '~/shared/domain/catalog/flag';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { formatCount, truncate } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Panel } from '~/web/ui/panel';
import { useAnyFetcherBusy } from '~/web/ui/use-any-fetcher-busy';
import { BulkBar, TickBox } from '../lists/bulk-bar';
import { useTicks } from '../lists/use-ticks';
import { OutsideLink } from '../outside-link';
import { StatusBadge } from '../status-badge';

const DESCRIPTION_SHOWN = 280;
const SENSITIVE =
  'A sensitive listing keeps its page. It leaves the home page, digests and alternatives, and lists and search unless a visitor asks.';
const ARCHIVED = 'An archived listing keeps its page and leaves every list.';

const ABOUT: Record<FlagKind, [title: string, description: string]> = {
  adult: ['Adult content', SENSITIVE],
  gambling: ['Casinos and betting', SENSITIVE],
  parked: ['Parked, expired or for sale', ARCHIVED],
  off_topic: ['Not software', ARCHIVED],
  duplicate: [
    'One product listed more than once',
    'Votes, comments and the old page’s address go to the listing that stays. Rivals can look alike, so read before you merge.',
  ],
  referral: [
    'Somebody else’s code in the address',
    'They are paid for your visitors. Where the link does not tell the plain address, Rollcall follows it once to find out.',
  ],
};

const LABELS: Record<Remedy | 'dismiss', [one: string, all: (count: string) => string]> = {
  reject: ['Reject', (count) => `Reject all ${count}`],
  mark_sensitive: ['Mark sensitive', (count) => `Mark all ${count} sensitive`],
  archive: ['Archive', (count) => `Archive all ${count}`],
  merge: ['Merge', (count) => `Merge all ${count}`],
  use_plain_address: ['Use plain address', (count) => `Use all ${count} plain addresses`],
  dismiss: ['Not this', (count) => `Dismiss all ${count}`],
};

interface FlagGroupProps extends Group {
  kind: FlagKind;
  total: number;
  /** A run is still working through flags, so that what is on show is about to change. */
  isSettling: boolean;
}

/** One kind of flag: each listing with its evidence, and the answers for one, for the ticked, and for all. */
export function FlagGroupPanel({ kind, total, items, version, isSettling }: FlagGroupProps): ReactNode {
  const ticks = useTicks(items.map(({ id }) => id));
  const disabled = useAnyFetcherBusy();
  const [title, description] = ABOUT[kind];
  const buttonsFor = (ids: string[], name?: string): ReactNode =>
    [...REMEDIES[kind], 'dismiss' as const].map((type) => (
      <ActionButton
        key={type}
        size="small"
        disabled={disabled}
        aria-label={name && `${LABELS[type][0]}: ${name}`}
        fields={{ intent: 'decide', kind, type, ids: JSON.stringify(ids) }}
      >
        {LABELS[type][0]}
      </ActionButton>
    ));
  const forAll = REMEDIES[kind].map((type, place) => (
    <ActionButton
      key={type}
      variant={place === 0 ? 'primary' : 'secondary'}
      disabled={disabled || isSettling}
      fields={{ intent: 'decide', kind, type, version }}
    >
      {LABELS[type][1](formatCount(total))}
    </ActionButton>
  ));

  return (
    <Panel title={title} description={description} actions={total > 1 && forAll} flush>
      <BulkBar ticks={ticks} summary="“Not this” is remembered">
        {buttonsFor(ticks.ids)}
      </BulkBar>
      <ul aria-label="Flagged listings" className="divide-y text-sm">
        {items.map((item) => (
          <li key={item.id} className="flex gap-3 px-4 py-3">
            <TickBox ticks={ticks} id={item.id} name={item.name} />
            <div className="flex min-w-0 flex-1 gap-x-4 gap-y-2 max-md:flex-col">
              <Evidence kind={kind} flag={item} />
              <div className="flex shrink-0 flex-wrap items-start gap-1.5">{buttonsFor([item.id], item.name)}</div>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Evidence({ kind, flag }: { kind: FlagKind; flag: QueuedFlag }): ReactNode {
  const { reason, plain_url, keep } = flag;
  return (
    <div className="min-w-0 flex-1">
      <div className={keep && 'grid gap-x-6 gap-y-2 lg:grid-cols-2'}>
        <Listing listing={flag} fate={keep && 'Goes'} />
        {keep && <Listing listing={keep} fate="Stays" />}
      </div>
      <p className="mt-1 text-[0.8125rem] text-warn wrap-anywhere">
        {reason}{' '}
        {kind === 'referral' && (
          <span className="text-soft">
            {plain_url ? (
              <>
                The plain address is <OutsideLink url={plain_url} />
              </>
            ) : (
              'Only following it tells the plain address.'
            )}
          </span>
        )}
      </p>
    </div>
  );
}

function Listing({ listing, fate }: { listing: FlaggedListing; fate?: string | undefined }): ReactNode {
  const { id, name, status, run_url, description } = listing;
  return (
    <div className="min-w-0">
      <p className="flex flex-wrap items-baseline gap-x-2">
        {fate && <span className="eyebrow">{fate}</span>}
        <Link to={adminAgentPath(id)} dir="auto" className="font-semibold wrap-anywhere hover:underline">
          {name}
        </Link>
        {status !== 'approved' && <StatusBadge status={status} />}
        {run_url && (
          <span className="text-[0.8125rem]">
            <OutsideLink url={run_url} />
          </span>
        )}
      </p>
      <p dir="auto" className="text-left text-soft wrap-anywhere">
        {truncate(description, DESCRIPTION_SHOWN)}
      </p>
    </div>
  );
}
