import type { Context } from '~/context';
import { announce } from '~/platform/changes';

/** Drops every `…_sealed` field that the present secret key cannot open, and says whether there was one. */
export async function clearUnreadableSecrets(ctx: Context): Promise<boolean> {
  const isUnreadable = ([field, value]: [string, unknown]): boolean =>
    field.endsWith('_sealed') && typeof value === 'string' && value !== '' && ctx.secrets.decrypt(value) === null;

  const settings = await ctx.db.selectFrom('settings').selectAll().execute();
  const affected = settings.filter(({ value }) => Object.entries(value).some(isUnreadable));
  for (const { name, value } of affected) {
    const kept = Object.fromEntries(Object.entries(value).filter((entry) => !isUnreadable(entry)));
    await ctx.db.updateTable('settings').set({ value: kept }).where('name', '=', name).execute();
    await announce(ctx, 'site', [name]);
  }
  return affected.length > 0;
}
