import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '~/shared/lib/time';
import { startStripe } from '../support/stripe-server';
import { siteUnderTest, statusOf } from './support/site-under-test';

test('killed between any two steps of a payment, the site delivers it once and refunds it once', async () => {
  let ahead = 0;
  const stripe = await startStripe(() => Date.now() + ahead);
  onTestFinished(stripe.close);
  const site = await siteUnderTest(stripe.env);
  const admin = await site.adminHeaders();
  const { slug } = await site.publish(admin, { name: 'Quill' });
  const terms = { amount: 7000, currency: 'usd', days: 7, enabled: true };
  await statusOf(await site.send('PUT /api/v1/admin/offers/sponsor_home', terms, admin));
  const order = () =>
    site.send('POST /api/v1/orders', { offer: 'sponsor_home', agent: slug, email: 'maker@example.com' });
  const post = async (request) => statusOf(await fetch(`${site.url}/webhooks/stripe`, request));
  const statuses = async () => (await site.rows('orders')).map(({ status }) => status).sort();

  /** Kills the site at one point of a call to Stripe, which gets no answer. */
  const killed = (moment, call) =>
    new Promise((resolve) => {
      stripe.intercept = async (...point) => {
        if (point[0] !== moment || !point[1].startsWith(call)) return;
        stripe.intercept = () => {};
        await site.stop('SIGKILL');
        resolve();
        await new Promise(() => {});
      };
    });
  // An hour outlasts a hold and a job's lease. Stripe forgets its keys too, as it would in a longer outage.
  const restart = () => {
    ahead += HOUR;
    stripe.forgetKeys();
    return site.restartLater(ahead);
  };

  // A schedule's first sight only sets it. Each later start then finds it overdue.
  await expect.poll(() => site.rows('schedules')).toContainEqual(expect.objectContaining({ name: 'orders.reconcile' }));

  // The slot is held and the checkout made, but the site never learns of the checkout.
  await Promise.all([killed('after', 'POST checkout/sessions'), order().catch(() => {})]);
  await restart();
  const { id } = await (await order()).json();

  // The buyer pays, the event is missed, and the site dies as it asks Stripe.
  const paid = stripe.pay(stripe.sessionOf(id));
  await site.stop('SIGKILL');
  await Promise.all([killed('after', 'GET checkout/sessions/'), restart()]);
  expect(await site.rows('sponsorships')).toEqual([]);
  await restart();
  await expect.poll(statuses).toEqual(['expired', 'paid']);
  expect([await post(stripe.signed(paid)), await post(stripe.signed(paid, 'whsec_another'))]).toEqual([200, 400]);
  expect(await site.text('/')).toContain('aria-label="Sponsored"');

  // The refund is decided but never reaches Stripe. Then it is made, but its answer never reaches the site.
  // A job asks Stripe, so the kill may come before the owner's own request is answered.
  const refund = () => site.send(`POST /api/v1/admin/orders/${id}/refund`, {}, admin).catch(() => {});
  await Promise.all([killed('before', 'POST refunds'), refund()]);
  await Promise.all([killed('after', 'POST refunds'), restart()]);
  expect(await site.rows('order_refunds')).toMatchObject([{ state: 'owed' }]);
  await restart();
  await expect.poll(statuses).toEqual(['expired', 'refunded']);

  expect(stripe.refunds).toMatchObject([{ amount: 7000 }]);
  expect(await site.rows('order_refunds')).toMatchObject([{ state: 'sent', stripe_id: stripe.refunds[0].id }]);
  expect(await site.rows('sponsorships')).toHaveLength(1);
  const mails = (await site.rows('outbox')).filter(({ recipient }) => recipient === 'maker@example.com');
  expect(mails.map(({ subject }) => subject).sort()).toEqual([
    'Thank you for your order',
    'Your order has been stopped',
    'Your refund is on its way',
    'Your sponsor slot is live',
  ]);
});
