import type { z } from 'zod';
import type { Transaction } from '~/db/database';
import { takeLock } from '~/db/locks';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { onChange, recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { perContext } from '~/platform/per-context';
import type { PermissionSubject } from '~/shared/domain/site/permissions';

/** A group of settings, declared by the feature that uses it. Every field has a default, so new ones need no migration. */
export interface Setting<Value extends object> {
  name: string;
  /** How the audit log names it. */
  label: string;
  /** Whose permission it takes to change them, where that is not the one for settings. */
  subject?: PermissionSubject;
  schema: z.ZodType<Value>;
}

const cacheOf = perContext((ctx) => {
  const cache = new Map<string, { value: Promise<object>; isLoaded: boolean }>();
  onChange(ctx, (change) => {
    if (change.site || change.everything) cache.clear();
  });
  return cache;
});

const transactionsThatSaved = new WeakSet<Transaction>();

/** The value as last committed, or as the present transaction has saved it. Cached, so it costs a page no query. */
export function readSetting<Value extends object>(ctx: Context, setting: Setting<Value>): Promise<Value> {
  const cache = cacheOf(ctx);
  const cached = cache.get(setting.name);
  if (ctx.inTransaction()) {
    // It never fills the cache, as it may be rolled back, nor waits for a read, which may be waiting for its connection.
    return ctx.transact((transaction) =>
      cached?.isLoaded && !transactionsThatSaved.has(transaction)
        ? (cached.value as Promise<Value>)
        : loadSetting(ctx, setting),
    );
  }
  if (cached) return cached.value as Promise<Value>;

  const entry = { value: loadSetting(ctx, setting), isLoaded: false };
  cache.set(setting.name, entry);
  entry.value.then(
    () => {
      entry.isLoaded = true;
    },
    () => cache.delete(setting.name),
  );
  return entry.value;
}

async function loadSetting<Value extends object>(ctx: Context, { name, schema }: Setting<Value>): Promise<Value> {
  const row = await ctx.db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  return schema.parse(row?.value ?? {});
}

/** The stored value, which nobody else can change until the transaction ends. For a change that builds on it. */
export async function lockSetting<Value extends object>(ctx: Context, setting: Setting<Value>): Promise<Value> {
  await takeLock(ctx.db, `setting ${setting.name}`);
  return loadSetting(ctx, setting);
}

/** Changes some fields on the program's own account, and returns the names of those that differ. */
export function saveSettingAsSystem<Value extends object>(
  ctx: Context,
  setting: Setting<Value>,
  patch: Partial<Value>,
): Promise<string[]> {
  return ctx.transact(async (transaction) => {
    const current = await lockSetting(ctx, setting);
    transactionsThatSaved.add(transaction);
    const value = { ...current, ...patch };
    await ctx.db
      .insertInto('settings')
      .values({ name: setting.name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
    await recordChange(ctx, 'site', [setting.name]);
    const fields = Object.keys(patch) as (keyof Value & string)[];
    return fields.filter((field) => JSON.stringify(current[field]) !== JSON.stringify(value[field]));
  });
}

/** Changes some fields for an administrator. The audit log gets their names but no values, since some are secret. */
export async function saveSettingAsAdmin<Value extends object>(
  ctx: Context,
  admin: Admin,
  setting: Setting<Value>,
  patch: Partial<Value>,
): Promise<void> {
  requirePermission(admin, `${setting.subject ?? 'settings'}.write`);
  return ctx.transact(async () => {
    const fields = await saveSettingAsSystem(ctx, setting, patch);
    if (fields.length === 0) return;
    await recordAudit(ctx, admin, {
      action: 'settings.save',
      summary: `Changed ${setting.label}`,
      subjectId: setting.name,
      details: { fields },
    });
  });
}
