import type { Context } from '~/context';
import type { AgentRow } from '~/db/tables/catalog';
import { addressKey, nameKey } from '~/features/catalog/duplicate-keys';

export type KnownAgent = Pick<AgentRow, 'id' | 'name' | 'status'>;

/** An entry of any status, rejected ones included, with one of these addresses or this name. */
export function findKnownAgent(
  ctx: Context,
  urls: readonly (string | null)[],
  name?: string,
): Promise<KnownAgent | undefined> {
  const keys = urls.flatMap((url) => addressKey(url) ?? []);
  return ctx.db
    .selectFrom('agents')
    .select(['id', 'name', 'status'])
    .where((eb) =>
      eb.or([...keys.map((key) => eb('url_key', '=', key)), ...(name ? [eb('name_key', '=', nameKey(name))] : [])]),
    )
    .limit(1)
    .executeTakeFirst();
}
