import { z } from 'zod';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { readSetting, type Setting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { OFFER_KINDS, type Offer, type OfferKind } from '~/shared/domain/income/offer';
import type { OfferTerms } from '~/shared/domain/income/order-schemas';

const suggested = (amount: number, days: number): z.ZodType<OfferTerms> =>
  z
    .object({ amount: z.number(), currency: z.string(), days: z.number(), enabled: z.boolean() })
    .default({ amount, currency: 'usd', days, enabled: false });

const offersSetting: Setting<Record<OfferKind, OfferTerms>> = {
  name: 'offers',
  label: 'the offers',
  subject: 'income',
  schema: z.object({
    fast_review: suggested(4900, 2),
    sponsor_home: suggested(9900, 7),
    sponsor_category: suggested(2900, 7),
    newsletter: suggested(4900, 7),
  }),
};

export async function listOffers(ctx: Context, admin: Admin): Promise<Offer[]> {
  requirePermission(admin, 'income.read');
  return readOffers(ctx);
}

async function readOffers(ctx: Context): Promise<Offer[]> {
  const terms = await readSetting(ctx, offersSetting);
  return OFFER_KINDS.map((kind) => ({ kind, ...terms[kind] }));
}

export const offersOnSale = async (ctx: Context): Promise<Offer[]> =>
  (await readOffers(ctx)).filter(({ enabled }) => enabled);

/** Orders that have been placed keep the terms that they were placed on. */
export async function saveOffer(ctx: Context, admin: Admin, kind: OfferKind, terms: OfferTerms): Promise<Offer> {
  requirePermission(admin, 'income.write');
  await saveSettingAsAdmin(ctx, admin, offersSetting, { [kind]: terms });
  return { kind, ...terms };
}
