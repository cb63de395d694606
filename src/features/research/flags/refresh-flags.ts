import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { inBatches } from '~/db/batches';
import type { FlagRow } from '~/db/tables/clean-up';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { isListedOrWaiting } from '~/features/catalog/agents/visibility';
import { readListingVectors } from '~/features/catalog/embeddings/listing-vectors';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import type { FlagKind } from '~/shared/domain/catalog/flag';
import { dayOf } from '~/shared/lib/time';
import { examineAddresses, examineSubjects } from './detect/examine-listings';
import { EXAMINED_COLUMNS, type Examined, type Finding } from './detect/finding';
import { changeFlags } from './flag-rows';

const READ_SIZE = 1000;
const SAVE_SIZE = 100;
const SUBJECT_KINDS: readonly FlagKind[] = ['adult', 'gambling', 'parked', 'off_topic'];

interface RefreshOptions {
  /** Judge the text of these listings only. Referral links and duplicates are always sought among all. */
  ids?: ReadonlySet<string> | undefined;
  /** Without it, words alone decide. A local one runs on the calling thread. */
  embedder?: Embedder | undefined;
  signal?: AbortSignal | undefined;
}

/** Makes the clean-up queue hold what the listings now deserve, less what has been dismissed. It edits none of them. */
export async function refreshFlags(ctx: Context, { ids, embedder, signal }: RefreshOptions = {}): Promise<void> {
  const listings = await readListings(ctx);
  const byId = new Map(listings.map((listing) => [listing.id, listing]));
  const stored = await ctx.db.selectFrom('cleanup_flags').selectAll().execute();
  const open = stored.filter(({ state }) => state === 'open');
  const dismissed = new Set(stored.filter(({ state }) => state === 'dismissed').map(keyOf));

  const judged = await examineSubjects(
    listings.filter(({ id }) => !ids || ids.has(id)),
    embedder && {
      embed: (texts) => embedder.embed(texts, signal),
      storedVectors: (some) => readListingVectors(ctx, embedder.model, some),
    },
  );
  const unjudged = open.filter(({ agent_id, kind }) => ids && !ids.has(agent_id) && SUBJECT_KINDS.includes(kind));
  const subjects = [...judged, ...unjudged].filter((finding) => !dismissed.has(keyOf(finding)));

  const isDismissedAs = (agent_id: string, basis: string): boolean =>
    dismissed.has(keyOf({ agent_id, kind: 'duplicate', basis }));
  const addresses = await examineAddresses(listings, {
    dead: new Set(subjects.filter(({ kind }) => kind !== 'adult').map(({ agent_id }) => agent_id)),
    areDistinct: (a, b) => isDismissedAs(a, b) || isDismissedAs(b, a),
  });

  const sponsored = await sponsoredIds(ctx);
  const wanted = [...subjects, ...addresses].filter(({ agent_id, kind }) => {
    const listing = byId.get(agent_id);
    if (kind === 'adult' || kind === 'gambling') return listing && !listing.sensitive;
    // A flag pauses a booking, which is too much for a matter of tidiness.
    return listing && (kind === 'parked' || !sponsored.has(agent_id));
  });
  signal?.throwIfAborted();
  await saveDifferences(ctx, open, wanted.filter((finding) => !dismissed.has(keyOf(finding))).map(toOpenFlag), byId);
}

const keyOf = ({ agent_id, kind, basis }: Pick<FlagRow, 'agent_id' | 'kind' | 'basis'>): string =>
  `${agent_id} ${kind} ${basis}`;

const toOpenFlag = ({ plain_url = null, ...finding }: Finding): FlagRow => ({ ...finding, plain_url, state: 'open' });

async function readListings(ctx: Context): Promise<Examined[]> {
  const all = ctx.db
    .selectFrom('agents')
    .select(EXAMINED_COLUMNS)
    .where(isListedOrWaiting)
    .orderBy('id')
    .limit(READ_SIZE);
  const listings: Examined[] = [];
  for (; ; await letOthersRun()) {
    const rows = await all.where('id', '>', listings.at(-1)?.id ?? '').execute();
    listings.push(...rows);
    if (rows.length < READ_SIZE) return listings;
  }
}

async function sponsoredIds(ctx: Context): Promise<Set<string>> {
  const rows = await ctx.db
    .selectFrom('sponsorships')
    .select('agent_id')
    .where('last_day', '>=', dayOf(ctx.now()))
    .execute();
  return new Set(rows.map(({ agent_id }) => agent_id));
}

async function saveDifferences(
  ctx: Context,
  open: FlagRow[],
  wanted: FlagRow[],
  seen: Map<string, Examined>,
): Promise<void> {
  const lacking = (flags: FlagRow[], among: FlagRow[]): FlagRow[] => {
    const byKey = new Map(among.map((flag) => [keyOf(flag), { ...flag }]));
    return flags.filter((flag) => !isDeepStrictEqual({ ...flag }, byKey.get(keyOf(flag))));
  };
  const [remove, save] = [lacking(open, wanted), lacking(wanted, open)];

  for (const ids of inBatches([...new Set([...remove, ...save].map(({ agent_id }) => agent_id))], SAVE_SIZE)) {
    await ctx.transact(async () => {
      await lockCatalogue(ctx);
      // The look took a while. What was dealt with meanwhile must not be flagged again.
      const present = await ctx.db
        .selectFrom('agents')
        .select(['id', 'run_url', 'sensitive'])
        .where('id', 'in', ids)
        .where(isListedOrWaiting)
        .execute();
      const same = new Set(
        present
          .filter(
            ({ id, run_url, sensitive }) => run_url === seen.get(id)?.run_url && sensitive === seen.get(id)?.sensitive,
          )
          .map(({ id }) => id),
      );
      const dismissed = await ctx.db
        .selectFrom('cleanup_flags')
        .selectAll()
        .where('agent_id', 'in', ids)
        .where('state', '=', 'dismissed')
        .execute();
      const fresh = save.filter(
        (flag) => same.has(flag.agent_id) && !dismissed.some((other) => keyOf(other) === keyOf(flag)),
      );
      await changeFlags(ctx, {
        remove: [...remove.filter(({ agent_id }) => ids.includes(agent_id)), ...fresh],
        save: fresh,
      });
    });
  }
}
