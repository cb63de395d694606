import type Stripe from 'stripe';
import { z } from 'zod';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { keyInUse, type ShownKey, showKey } from '~/features/site/settings/service-keys';
import { readSetting, type Setting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { callStripe } from '~/platform/stripe/call-stripe';
import type { PaymentSettingsForm } from '~/shared/domain/income/order-schemas';
import { AppError } from '~/shared/lib/errors';

const schema = z.object({
  secret_key_sealed: z.string().nullable().default(null),
  webhook_secret_sealed: z.string().nullable().default(null),
  promotion_codes: z.boolean().default(false),
  automatic_tax: z.boolean().default(false),
  /** Who the receipt is from: a legal name, an address, a tax number. */
  seller: z.string().default(''),
  /** How to pay where Stripe is not connected. */
  instructions: z.string().default(''),
});

type PaymentSettings = z.output<typeof schema>;

export const paymentSetting: Setting<PaymentSettings> = { name: 'payments', label: 'the payment settings', schema };

export async function stripeKeys(ctx: Context): Promise<Record<'secretKey' | 'webhookSecret', string | undefined>> {
  const { secret_key_sealed, webhook_secret_sealed } = await readSetting(ctx, paymentSetting);
  return {
    secretKey: keyInUse(ctx, { sealed: secret_key_sealed, environment: ctx.config.stripeSecretKey }),
    webhookSecret: keyInUse(ctx, { sealed: webhook_secret_sealed, environment: ctx.config.stripeWebhookSecret }),
  };
}

/** Calls Stripe with the site's key. Never inside a transaction. */
export async function withStripe<Result>(ctx: Context, work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
  const { secretKey } = await stripeKeys(ctx);
  if (!secretKey) throw new AppError('upstream', 'Stripe is not connected. Enter its key in the payment settings.');
  return callStripe(ctx, secretKey, work);
}

export interface ShownPaymentSettings extends Omit<PaymentSettings, `${string}_sealed`> {
  secret_key: ShownKey;
  webhook_secret: ShownKey;
}

export async function showPaymentSettings(ctx: Context, admin: Admin): Promise<ShownPaymentSettings> {
  requirePermission(admin, 'settings.read');
  const { secret_key_sealed, webhook_secret_sealed, ...shown } = await readSetting(ctx, paymentSetting);
  return {
    ...shown,
    secret_key: showKey(ctx, { sealed: secret_key_sealed, environment: ctx.config.stripeSecretKey }),
    webhook_secret: showKey(ctx, { sealed: webhook_secret_sealed, environment: ctx.config.stripeWebhookSecret }),
  };
}

/** A key that is left empty is kept. */
export async function savePaymentSettings(ctx: Context, admin: Admin, form: PaymentSettingsForm): Promise<void> {
  requirePermission(admin, 'settings.write');
  const { secret_key, webhook_secret, remove_keys, ...fields } = form;
  return saveSettingAsAdmin(ctx, admin, paymentSetting, {
    ...fields,
    ...(remove_keys && { secret_key_sealed: null, webhook_secret_sealed: null }),
    ...(secret_key && { secret_key_sealed: ctx.secrets.encrypt(secret_key) }),
    ...(webhook_secret && { webhook_secret_sealed: ctx.secrets.encrypt(webhook_secret) }),
  });
}
