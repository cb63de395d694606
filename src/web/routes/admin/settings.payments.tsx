import type { ReactNode } from 'react';
import { Link, useFetcher } from 'react-router';
import { listOffers, saveOffer } from '~/features/income/offers/offers';
import { checkStripe } from '~/features/income/stripe/check-stripe';
import {
  type ShownPaymentSettings,
  savePaymentSettings,
  showPaymentSettings,
} from '~/features/income/stripe/payment-settings';
import type { ShownKey } from '~/features/site/settings/service-keys';
import { STRIPE_EVENTS } from '~/platform/stripe/events';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { decimalAmount } from '~/shared/domain/income/money';
import { describeOffer, OFFER_NAMES, type Offer } from '~/shared/domain/income/offer';
import { offerFormSchema, offerKindSchema, paymentSettingsFormSchema } from '~/shared/domain/income/order-schemas';
import type { ActionResult } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Button } from '~/web/ui/button';
import { CopyField } from '~/web/ui/copy-field';
import { Checkbox, TextArea, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { Panel } from '~/web/ui/panel';
import type { Route } from './+types/settings.payments';

export const meta = privateMeta('Payment Settings');

interface Payments {
  offers: Offer[];
  settings: ShownPaymentSettings;
  events: string;
}

export async function loader(args: Route.LoaderArgs): Promise<Payments> {
  const { ctx, admin } = adminVisitOf(args);
  return {
    offers: await listOffers(ctx, admin),
    settings: await showPaymentSettings(ctx, admin),
    events: STRIPE_EVENTS.join(', '),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'offer') {
      const offer = await saveOffer(
        ctx,
        admin,
        parseInput(offerKindSchema, values.kind),
        parseInput(offerFormSchema, values),
      );
      return {
        notice: { title: `${OFFER_NAMES[offer.kind]} is ${offer.enabled ? 'on sale' : 'saved, and not on sale'}` },
      };
    }
    if (intent === 'test') {
      const { status, message } = await checkStripe(ctx);
      return { notice: { title: message, tone: status === 'ok' ? 'good' : status === 'failed' ? 'bad' : 'info' } };
    }
    if (intent !== 'settings') throw unknownIntent(intent);
    await savePaymentSettings(ctx, admin, parseInput(paymentSettingsFormSchema, values));
    return { notice: { title: 'Payment settings saved' } };
  });

export default function PaymentSettings({ loaderData: { offers, settings, events } }: Route.ComponentProps): ReactNode {
  const description = (
    <>
      Those on sale are shown at{' '}
      <Link to="/advertise" className="link">
        /advertise
      </Link>{' '}
      and to makers. A price is for all the days together.
    </>
  );
  return (
    <div className="space-y-6">
      <Panel title="Offers" description={description} flush>
        <div className="divide-y">
          {offers.map((offer) => (
            <OfferForm key={offer.kind} offer={offer} />
          ))}
        </div>
      </Panel>
      <Panel
        title="Stripe"
        description="Without it, an order is a request that you mark paid."
        actions={
          <ActionButton size="small" fields={{ intent: 'test' }} disabled={!settings.secret_key}>
            Test Connection
          </ActionButton>
        }
      >
        <StripeForm settings={settings} events={events} />
      </Panel>
    </div>
  );
}

function OfferForm({ offer }: { offer: Offer }): ReactNode {
  const fetcher = useFetcher<ActionResult>();
  const name = OFFER_NAMES[offer.kind];
  return (
    <fetcher.Form method="post" aria-label={name} className="grid grid-cols-3 items-end gap-3 p-4 sm:grid-cols-5">
      <input type="hidden" name="intent" value="offer" />
      <input type="hidden" name="kind" value={offer.kind} />
      <div className="col-span-full">
        <h3 className="text-sm font-semibold">{name}</h3>
        <p className="text-[0.8125rem] text-faint">{describeOffer(offer)}</p>
      </div>
      <FormResult result={fetcher.data} className="col-span-full" />
      <TextField
        label="Price"
        name="price"
        inputMode="decimal"
        required
        defaultValue={decimalAmount(offer.amount, offer.currency)}
      />
      <TextField label="Currency" name="currency" required maxLength={3} defaultValue={offer.currency.toUpperCase()} />
      <TextField label="Days" name="days" type="number" required min={1} max={365} defaultValue={offer.days} />
      <Checkbox label="On sale" name="enabled" defaultChecked={offer.enabled} className="pb-2 max-sm:col-span-2" />
      <Button type="submit" disabled={fetcher.state !== 'idle'}>
        Save
      </Button>
    </fetcher.Form>
  );
}

function StripeForm({ settings, events }: Omit<Payments, 'offers'>): ReactNode {
  const fetcher = useFetcher<ActionResult>();
  const { secret_key, webhook_secret } = settings;
  const isStored = [secret_key, webhook_secret].some((key) => key && key.origin !== 'environment');
  return (
    // A saved key leaves its field, since the form is then drawn anew.
    <fetcher.Form key={JSON.stringify([secret_key, webhook_secret])} method="post" className="space-y-4">
      <input type="hidden" name="intent" value="settings" />
      <FormResult result={fetcher.data} />
      <KeyField label="Secret key" name="secret_key" stored={secret_key} example="sk_…" />
      <CopyField
        label="Webhook address"
        value={`${useSite().url}/webhooks/stripe`}
        hint={`Have Stripe send it ${events}.`}
      />
      <KeyField label="Signing secret" name="webhook_secret" stored={webhook_secret} example="whsec_…" />
      {isStored && <Checkbox name="remove_keys" label="Remove the stored keys" />}
      <Checkbox
        name="promotion_codes"
        label="Accept promotion codes"
        hint="You make the codes in Stripe's dashboard."
        defaultChecked={settings.promotion_codes}
      />
      <Checkbox
        name="automatic_tax"
        label="Let Stripe work out tax"
        hint="Set up Stripe Tax first, or no checkout will open."
        defaultChecked={settings.automatic_tax}
      />
      <TextArea
        label="Seller"
        name="seller"
        rows={3}
        maxLength={500}
        hint="Shown on receipts: your legal name, address and tax number."
        defaultValue={settings.seller}
      />
      <TextArea
        label="How to pay without Stripe"
        name="instructions"
        rows={3}
        maxLength={1000}
        hint="Shown and mailed to buyers while Stripe is not connected."
        defaultValue={settings.instructions}
      />
      <Button type="submit" variant="primary" disabled={fetcher.state !== 'idle'}>
        Save Payment Settings
      </Button>
    </fetcher.Form>
  );
}

function KeyField({
  stored,
  example,
  ...field
}: {
  label: string;
  name: string;
  stored: ShownKey;
  example: string;
}): ReactNode {
  const hint = stored
    ? {
        settings: `One ending in ${stored.ending} is stored. Leave this empty to keep it.`,
        environment: `Using the one ending in ${stored.ending} from STRIPE_${field.name.toUpperCase()}. One typed here takes its place.`,
        unreadable: 'The stored one cannot be read, because SECRET_KEY has changed. Enter it again.',
      }[stored.origin]
    : 'Stored encrypted and never shown again.';
  return <TextField {...field} type="password" autoComplete="new-password" placeholder={example} hint={hint} />;
}
