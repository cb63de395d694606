import type { Plan } from '~/shared/domain/catalog/agent';
import { validDetailValues } from '~/shared/domain/catalog/detail-schemas';
import { detailsFrom } from '~/shared/domain/catalog/details';
import type { RevisionPatch } from '~/shared/domain/review/revision';
import { receipt } from './findings';
import type { StatedOffer } from './offers';

const SIGNS: Record<string, string> = { USD: '$', EUR: '€', GBP: '£' };
const PLANS: Record<string, Plan> = { month: 'Monthly', year: 'Annual' };

function priceText({ amount, currency = '', period }: StatedOffer): string {
  if (amount === 0) return 'Free';
  const figure = Number.isInteger(amount) || amount < 0.01 ? String(amount) : amount.toFixed(2);
  const sum = SIGNS[currency] ? SIGNS[currency] + figure : `${figure} ${currency}`;
  return period ? `${sum}/${period}` : sum;
}

/** The free tier, the starting price, the plan and the tiers that a page's offers add up to. */
export function offerFacts(offers: readonly StatedOffer[], sourceUrl: string, now: Date): RevisionPatch {
  const free = offers.find(({ amount }) => amount === 0);
  const currency = offers.find((offer) => offer.amount > 0 && offer.currency)?.currency;
  const paid = offers.filter((offer) => offer.amount > 0 && currency && offer.currency === currency);
  const [cheapest] = paid.toSorted((a, b) => a.amount - b.amount);
  // A lone price of 0 is how search engines ask any app with a free tier to be marked up, so it makes no plan "Free".
  const plan = cheapest && (free ? 'Freemium' : PLANS[cheapest.period ?? '']);

  const tiers = [...(free ? [free] : []), ...paid].map((offer) => ({ name: offer.name, price: priceText(offer) }));
  const named = validDetailValues({ pricing_tiers: tiers.length > 1 ? tiers : [] });
  return {
    ...(plan && { subscription_plan: plan }),
    facts: {
      ...(free && { free_tier: { value: true, ...receipt(sourceUrl, free.quote, now) } }),
      ...(cheapest && { starting_price: { value: priceText(cheapest), ...receipt(sourceUrl, cheapest.quote, now) } }),
    },
    details: detailsFrom(named, receipt(sourceUrl, cheapest?.quote ?? null, now)),
  };
}
