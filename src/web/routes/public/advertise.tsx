import { Megaphone } from 'lucide';
import type { ReactNode } from 'react';
import { Form, Link, redirect } from 'react-router';
import { findPublicRow } from '~/features/catalog/agents/get-agent';
import { toPublicAgent } from '~/features/catalog/agents/present-agent';
import { findTag, listTags } from '~/features/catalog/search/list-tags';
import { type Audience, recentAudience } from '~/features/income/offers/audience';
import { offersOnSale } from '~/features/income/offers/offers';
import { sponsorPlaceOf } from '~/features/income/orders/availability';
import { placeOrder } from '~/features/income/orders/place-order';
import { slotCalendar } from '~/features/income/sponsors/slots';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { isValidSlug } from '~/shared/domain/common/slug';
import { formatMoney } from '~/shared/domain/income/money';
import {
  advertisePath,
  BOOKING_HORIZON_DAYS,
  describeOffer,
  OFFER_NAMES,
  type Offer,
} from '~/shared/domain/income/offer';
import { newOrderSchema } from '~/shared/domain/income/order-schemas';
import { formatCount } from '~/shared/lib/text';
import { dayOf } from '~/shared/lib/time';
import { type OrderChoice, OrderForm } from '~/web/components/orders/order-form';
import { pageMeta } from '~/web/lib/page-meta';
import { toSlot } from '~/web/server/cards.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { queryOf, visitOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { SelectField } from '~/web/ui/fields';
import { PageHeader } from '~/web/ui/page-header';
import { Panel, Stat } from '~/web/ui/panel';
import type { Route } from './+types/advertise';

const DESCRIPTION =
  'Listing is free. Money never buys approval, a place in a ranked list, a fact or a health verdict, and every paid place is labelled.';

const CATEGORIES_OFFERED = 200;

interface Shop {
  offers: Offer[];
  audience: Audience;
  categories: { slug: string; name: string }[];
  choice: OrderChoice;
}

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Advertise', description: DESCRIPTION, path: '/advertise', noindex: !args.loaderData?.shop });

/** Not cached: a hold on a slot comes and goes without a change to anything public. */
export async function loader(args: Route.LoaderArgs): Promise<{ shop: Shop | null }> {
  const { ctx } = visitOf(args);
  const query = queryOf(args);
  const offers = await offersOnSale(ctx);
  const wanted = offers.find(({ kind }) => kind === query.get('offer'));
  const offer = wanted ?? offers.find(({ kind }) => kind !== 'fast_review') ?? offers[0];
  if (!offer) return { shop: null };

  const agent = isValidSlug(query.get('agent') ?? '') ? (query.get('agent') as string) : '';
  const row = agent ? await findPublicRow(ctx, agent) : undefined;
  const tags = offer.kind === 'sponsor_category' ? (await listTags(ctx)).slice(0, CATEGORIES_OFFERED) : [];
  const tag = tags[0] && ((await findTag(ctx, query.get('tag') ?? row?.tags[0] ?? '')) ?? tags[0]);
  if (tag && !tags.some(({ slug }) => slug === tag.slug)) tags.push(tag);
  const period = { from: dayOf(ctx.now()), count: BOOKING_HORIZON_DAYS, length: offer.days };
  const place = sponsorPlaceOf({ offer: offer.kind, tag: tag?.slug ?? null });
  const calendar = offer.kind === 'fast_review' ? [] : await slotCalendar(ctx, place, period);
  return {
    shop: {
      offers,
      audience: await recentAudience(ctx),
      categories: tags.map(({ slug, name }) => ({ slug, name })),
      choice: { offer, tag: tag?.slug, agent, listing: row && toSlot(toPublicAgent(row)), calendar },
    },
  };
}

// The order's page links to Stripe: the content security policy lets no form lead to another site.
export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, address } = visitOf(args);
    const { link } = await placeOrder(ctx, parseInput(newOrderSchema, values), address);
    return redirect(link, 303);
  });

/** Days that somebody else has just taken should show as taken. */
export const shouldRevalidate = ({ actionStatus = 200 }: { actionStatus?: number }): boolean => actionStatus < 500;

export default function AdvertisePage({ loaderData: { shop }, actionData }: Route.ComponentProps): ReactNode {
  if (!shop) {
    const actions = (
      <>
        <ButtonLink to="/submit-agent" variant="primary">
          Submit an Agent
        </ButtonLink>
        <ButtonLink to="/contact">Contact us</ButtonLink>
      </>
    );
    return (
      <EmptyState icon={Megaphone} heading="h1" title="Nothing is on sale at the moment" actions={actions}>
        Listing is free. Write to us if you would like to sponsor the site.
      </EmptyState>
    );
  }

  const { offers, audience, categories, choice } = shop;
  return (
    <>
      <PageHeader title="Advertise" description={DESCRIPTION} />
      <dl className="grid grid-cols-3 gap-3 sm:gap-4">
        <Stat label="Views" value={formatCount(audience.views)} note="Of listings, in 30 days" />
        <Stat label="Clicks" value={formatCount(audience.clicks)} note="To makers, in 30 days" />
        <Stat label="Subscribers" value={formatCount(audience.subscribers)} note="To the digest" />
      </dl>
      <nav
        aria-label="Offers"
        className="my-6 grid gap-3 sm:grid-cols-2 sm:gap-4 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none"
      >
        {offers.map((offer) => (
          <Link
            key={offer.kind}
            to={advertisePath(offer.kind, choice.agent)}
            preventScrollReset
            aria-current={offer.kind === choice.offer.kind || undefined}
            className="panel p-4 hover:border-line-strong aria-[current]:border-accent aria-[current]:bg-accent-wash"
          >
            <span className="flex items-baseline justify-between gap-3 font-semibold">
              {OFFER_NAMES[offer.kind]}
              <span className="text-lg tabular-nums">{formatMoney(offer.amount, offer.currency)}</span>
            </span>
            <span className="mt-1 block text-sm text-soft">{describeOffer(offer)}</span>
          </Link>
        ))}
      </nav>
      <Panel title={OFFER_NAMES[choice.offer.kind]}>
        {categories.length > 0 && <CategoryChoice categories={categories} choice={choice} />}
        <OrderForm choice={choice} result={actionData} />
      </Panel>
    </>
  );
}

function CategoryChoice({ categories, choice }: Pick<Shop, 'categories' | 'choice'>): ReactNode {
  return (
    <Form preventScrollReset className="mb-6 flex items-end gap-2">
      <input type="hidden" name="offer" value={choice.offer.kind} />
      {choice.agent && <input type="hidden" name="agent" value={choice.agent} />}
      <SelectField
        label="Category"
        name="tag"
        defaultValue={choice.tag}
        className="w-64"
        onChange={(event) => event.target.form?.requestSubmit()}
      >
        {categories.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      <noscript>
        <Button type="submit">Use this category</Button>
      </noscript>
    </Form>
  );
}
