import { reencryptSealedValues } from '~/features/site/settings/reencrypt-secrets';
import type { Context } from '~/platform/context';
import type { SecretKey } from '~/platform/secrets';

/** What better-auth signs sessions and encrypts second factors with. */
export const betterAuthSecret = (key: SecretKey): string => key.sign('better-auth', 'secret');

/** Moves all that an earlier secret key encrypted to the present one. Safe to repeat, and from several instances. */
export async function reencryptUnderPresentKey(ctx: Context): Promise<void> {
  if (ctx.secrets.previous.length === 0) return;
  await reencryptSealedValues(ctx);
  await reencryptSecondFactors(ctx);
}

async function reencryptSecondFactors(ctx: Context): Promise<void> {
  const { symmetricDecrypt, symmetricEncrypt } = await import('better-auth/crypto');
  const keyRing = (key: SecretKey): { currentVersion: number; keys: Map<number, string> } => ({
    currentVersion: 1,
    keys: new Map([[1, betterAuthSecret(key)]]),
  });

  for (const row of await ctx.db.selectFrom('admin_second_factors').selectAll().execute()) {
    for (const column of ['secret', 'recovery_codes'] as const) {
      const tries = ctx.secrets.previous.map((key) => symmetricDecrypt({ key: keyRing(key), data: row[column] }));
      const data = await Promise.any(tries).catch(() => undefined);
      if (data === undefined) continue;
      await ctx.db
        .updateTable('admin_second_factors')
        .set({ [column]: await symmetricEncrypt({ key: keyRing(ctx.secrets), data }) })
        .where('id', '=', row.id)
        .where(column, '=', row[column])
        .execute();
    }
  }
}
