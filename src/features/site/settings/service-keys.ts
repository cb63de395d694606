import type { Context } from '~/platform/context';

/** Where an outside service's key may come from. The stored one goes first. */
export interface KeySources {
  sealed: string | null;
  environment: string | undefined;
}

/** `unreadable` is a key that was stored under another SECRET_KEY. */
export type ShownKey = { origin: 'settings' | 'environment' | 'unreadable'; ending: string } | null;

const storedKey = (ctx: Context, { sealed }: KeySources): string | null => sealed && ctx.secrets.decrypt(sealed);

export const keyInUse = (ctx: Context, sources: KeySources): string | undefined =>
  storedKey(ctx, sources) || sources.environment;

export function showKey(ctx: Context, sources: KeySources): ShownKey {
  const key = keyInUse(ctx, sources);
  if (!key) return sources.sealed ? { origin: 'unreadable', ending: '' } : null;
  // Four characters of a very short key would be most of it.
  return { origin: storedKey(ctx, sources) ? 'settings' : 'environment', ending: key.length > 8 ? key.slice(-4) : '' };
}
