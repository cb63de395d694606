import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addTally, flushTallies } from '~/features/audience/traffic/tally';
import { deleteAgents } from '~/features/catalog/agents/delete-agents';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { recentAudience } from '~/features/income/offers/audience';
import { offersForEntry } from '~/features/income/offers/entry-offers';
import { saveOffer } from '~/features/income/offers/offers';
import { currentSponsors } from '~/features/income/sponsors/current-sponsors';
import { bookSponsorship, endSponsorship } from '~/features/income/sponsors/sponsorships';
import { checkStripe } from '~/features/income/stripe/check-stripe';
import { savePaymentSettings, showPaymentSettings } from '~/features/income/stripe/payment-settings';
import { restoreBackup } from '~/features/operations/backups/restore-backup';
import { writeBackup } from '~/features/operations/backups/write-backup';
import { eraseAddress } from '~/features/operations/erasure/erase-address';
import { cancelDigest, sendDigest } from '~/features/publishing/newsletter/digests';
import { queueDigest } from '~/features/publishing/newsletter/queue-digest';
import { listPendingEntries } from '~/features/review/queue/review-queue';
import { createApiToken } from '~/features/site/access/api-tokens';
import { paymentSettingsFormSchema } from '~/shared/domain/income/order-schemas';
import { DAY, HOUR, MINUTE } from '~/shared/lib/time';
import { callApi } from '~tests/support/api';
import { addAgent, admin, anotherInstance, scratchFolder, testContext } from '~tests/support/context';
import { testShop } from '~tests/support/shop';
import { buyerOrder, cancelOwnOrder } from './buyer-order';
import { listOrders, ordersForOwner } from './list-orders';
import { markOrderPaid, payOwedRefund, refundOrder, reviewSponsorMessage } from './manage-orders';
import { receiveStripeEvent } from './receive-event';
import { ordersNeedWork, reconcileOrders } from './reconcile-orders';
import { ledgerCsv, revenueByDay } from './revenue';

const tokenOf = ({ link }) => link.split('/').at(-1);
const amounts = (stripe) => stripe.refunds.map(({ amount }) => amount);

describe('ordering', () => {
  test('nothing is on sale at first, and the API then sells at the price that the owner set', async () => {
    const { stripe } = await testShop();
    const ctx = await testContext(stripe.env);
    const { token } = await createApiToken(ctx, admin, 'tests');
    const order = async (agent = {}) => {
      const body = { offer: 'newsletter', email: 'a@example.com', starts_on: '2027-03-02', amount: 1 };
      return callApi(ctx, 'POST /orders', { body: { ...body, agent: (await addAgent(ctx, agent)).slug } });
    };
    expect((await order()).status).toBe(422);
    const terms = { amount: 5000, currency: 'jpy', days: 7, enabled: true };
    const saved = await callApi(ctx, 'PUT /admin/offers/newsletter', { body: terms, token });
    expect(saved.body).toEqual({ kind: 'newsletter', ...terms });

    for (const unfit of [{ status: 'pending' }, { health: 'down' }]) expect((await order(unfit)).status).toBe(422);
    const placed = await order();
    expect([placed.status, placed.body.checkout_url]).toEqual([201, stripe.sessions[0].url]);
    expect(stripe.sessions).toMatchObject([{ amount_total: 5000, currency: 'jpy' }]);
    expect((await order()).status).toBe(409);
    expect((await callApi(ctx, 'GET /admin/orders', { token })).body).toMatchObject({
      items: [{ id: placed.body.id, status: 'pending', starts_on: '2027-03-02', ends_on: '2027-03-08' }],
      next_cursor: null,
    });
  });

  test('neither a browser that comes back nor a badly signed or old event fulfils an order', async () => {
    const shop = await testShop();
    const { ctx, stripe } = shop;
    const order = await shop.order('sponsor_home');
    await buyerOrder(ctx, tokenOf(order), true);
    await shop.runSyncs();
    const event = stripe.pay(order.session);
    const old = stripe.signed(event);
    ctx.advance(6 * MINUTE);
    for (const { body, headers } of [old, stripe.signed(event, 'whsec_another')])
      await expect(receiveStripeEvent(ctx, Buffer.from(body), headers['stripe-signature'])).rejects.toMatchObject({
        status: 400,
      });
    expect(await order.read()).toMatchObject({ status: 'pending' });

    await buyerOrder(ctx, tokenOf(order), true);
    await shop.runSyncs();
    expect(await shop.sponsors()).toEqual([order.agent.id]);
    await expect(buyerOrder(ctx, `${order.id}_wrong`)).rejects.toMatchObject({ status: 404 });
  });

  test('a hold keeps the owner out too, and ends with a cancellation or a failure of Stripe', async () => {
    const shop = await testShop();
    const { ctx, stripe } = shop;
    const today = { starts_on: '2027-03-01' };
    const [paying, leaving] = [await shop.order('sponsor_home'), await shop.order('sponsor_home')];
    const byHand = {
      agent: (await addAgent(ctx)).slug,
      category: '',
      message: '',
      first_day: '2027-03-07',
      last_day: '2027-03-09',
    };
    await expect(bookSponsorship(ctx, admin, byHand)).rejects.toThrow('already booked for 2027-03-07');
    expect(await (await shop.order('sponsor_home')).read()).toMatchObject({ starts_on: '2027-03-08' });

    stripe.pay(paying.session);
    await expect(cancelOwnOrder(ctx, tokenOf(paying))).rejects.toThrow('already been made');
    await cancelOwnOrder(ctx, tokenOf(leaving));
    expect(leaving.session.status).toBe('expired');
    stripe.intercept = () => Promise.reject(new Error('Down'));
    await expect(shop.order('sponsor_home', today)).rejects.toThrow('Nothing was charged');
    stripe.intercept = () => {};
    expect(await (await shop.order('sponsor_home', today)).read()).toMatchObject({ status: 'pending' });
  });

  test('a debit that clears after the first day still gets all its days, and a free order needs no payment', async () => {
    const shop = await testShop();
    const order = await shop.order('sponsor_category', { tag: 'coding' });
    await shop.deliver(shop.stripe.pay(order.session, { delayed: true }));
    await shop.pass(3 * DAY);
    expect(await shop.sponsors('coding')).toEqual([]);
    await shop.deliver(shop.stripe.clear(order.session, true));
    expect(await order.read()).toMatchObject({ stage: 'running', starts_on: '2027-03-04', ends_on: '2027-03-10' });
    expect([await shop.sponsors('coding'), await shop.sponsors()]).toEqual([[order.agent.id], []]);
    const free = await shop.buy('sponsor_home', {}, { discount: 7000 });
    expect(await free.read()).toMatchObject({ status: 'paid', stage: 'running', amount_paid: 0 });
  });

  test('unpaid orders send one mailbox five mails a day, and a paid one always writes', async () => {
    const shop = await testShop({ manual: true });
    const buyer = { email: 'ada@example.com' };
    const orders = [];
    for (let turn = 0; turn < 6; turn++) orders.push(await shop.order('fast_review', buyer));
    await cancelOwnOrder(shop.ctx, tokenOf(orders[0]));
    expect(await shop.mailsTo(buyer)).toEqual(Array(5).fill('We have your order'));
    await markOrderPaid(shop.ctx, admin, orders[5].id);
    expect(await shop.mailsTo(buyer)).toContain('Thank you for your order');
  });

  test('without Stripe, the owner marks an order paid and is told what they owe', async () => {
    const shop = await testShop({ manual: true });
    const { ctx } = shop;
    const [order, forgotten] = [await shop.order('sponsor_home'), await shop.order('sponsor_home')];
    expect(order.checkoutUrl).toBeNull();
    expect(await ordersForOwner(ctx, admin)).toHaveLength(2);
    await markOrderPaid(ctx, admin, order.id);
    await expect(markOrderPaid(ctx, admin, order.id)).rejects.toThrow('already been paid');
    await shop.pass(3 * DAY);
    expect(await forgotten.read()).toMatchObject({ status: 'expired' });

    await updateAgent(ctx, order.agent.id, { archived: true });
    await shop.pass();
    expect(await ordersForOwner(ctx, admin)).toMatchObject([{ id: order.id, amount_owed: 4000 }]);
    await payOwedRefund(ctx, admin, order.id);
    expect(await order.read()).toMatchObject({ status: 'paid', amount_owed: 0, amount_refunded: 4000 });
    expect(await ordersForOwner(ctx, admin)).toEqual([]);
  });
});

describe('delivery', () => {
  test('a slot shows its message only once approved, and is mailed about at its start and its end', async () => {
    const shop = await testShop();
    const { ctx } = shop;
    const order = await shop.buy('sponsor_home', { starts_on: '2027-03-02', message: 'Try us' });
    expect([await shop.sponsors(), await ordersNeedWork(ctx)]).toEqual([[], false]);
    await shop.pass(DAY);
    expect(await currentSponsors(ctx, null)).toMatchObject([{ message: '' }]);
    await reviewSponsorMessage(ctx, admin, order.id, true);
    expect(await currentSponsors(ctx, null)).toMatchObject([{ message: 'Try us' }]);
    await shop.pass(7 * DAY);
    expect(await order.read()).toMatchObject({ status: 'paid', stage: 'delivered' });
    expect(await shop.mailsTo(order)).toEqual([
      'Thank you for your order',
      'Your sponsor slot is live',
      'Your sponsor slot has ended',
    ]);
  });

  test("a buyer's figures count each person once a day, and no program", async () => {
    const shop = await testShop();
    const { ctx } = shop;
    const order = await shop.buy('sponsor_home');
    const [{ id: sponsorshipId }] = await currentSponsors(ctx, null);
    for (const reader of ['203.0.113.1 Firefox', '203.0.113.1 Firefox', '198.51.100.1 Safari', null]) {
      addTally(ctx, { kind: 'impression', sponsorshipId }, reader);
      addTally(ctx, { kind: 'impression', sponsorshipId: 'made up' }, reader);
      addTally(ctx, { kind: 'click', agentId: order.agent.id, affiliate: false, sponsorshipId }, reader);
      await flushTallies(ctx);
    }
    expect((await buyerOrder(ctx, tokenOf(order))).figures.slice(0, 2)).toEqual([
      { day: '2027-03-01', impressions: 2, clicks: 2 },
      { day: '2027-03-02', impressions: 0, clicks: 0 },
    ]);
    expect(await recentAudience(ctx)).toEqual({ views: 0, clicks: 2, subscribers: 0 });
  });

  test.each([
    ['flagged', (ctx, agent) => updateAgent(ctx, agent.id, { health: 'taken_over' })],
    ['deleted', (ctx, agent) => deleteAgents(ctx, [agent.id])],
    ['ended by the owner', async (ctx) => endSponsorship(ctx, admin, (await currentSponsors(ctx, null))[0].id)],
  ])('a sponsor that is %s is told, and its unused days are refunded with their tax', async (_, stop) => {
    const shop = await testShop();
    const order = await shop.buy('sponsor_home', {}, { tax: 700 });
    await shop.pass(2 * DAY);
    await stop(shop.ctx, order.agent);
    await shop.pass();
    await shop.pass(DAY);
    expect(amounts(shop.stripe)).toEqual([5500]);
    expect(await order.read()).toMatchObject({ status: 'paid', stage: 'stopped', agent_name: order.agent.name });
    expect((await shop.mailsTo(order)).slice(2)).toEqual(['Your order has been stopped', 'Your refund is on its way']);
  });

  test('paid reviews lead the queue, and are refunded when rejected or late, but not for a rejection that is undone', async () => {
    const shop = await testShop();
    const { ctx } = shop;
    const orders = [];
    while (orders.length < 4) {
      orders.push(await shop.buy('fast_review'));
      ctx.advance(MINUTE);
    }
    const [approved, rejected, undone] = orders;
    await expect(shop.order('fast_review', { agent: approved.agent })).rejects.toMatchObject({ status: 409 });
    const unpaid = await addAgent(ctx, { status: 'pending' });
    expect(await offersForEntry(ctx, approved.agent.id)).toEqual([]);
    expect(await offersForEntry(ctx, unpaid.id)).toMatchObject([
      { label: 'Fast review: $70', path: `/advertise?offer=fast_review&agent=${unpaid.slug}` },
    ]);
    const { items } = await listPendingEntries(ctx, admin, { limit: 2 });
    expect(items.map(({ agent }) => agent.id)).toEqual([...orders.map(({ agent }) => agent.id), unpaid.id]);
    expect(items[0].due_at).toBe('2027-03-08T12:00:00.000Z');

    await updateAgent(ctx, approved.agent.id, { status: 'approved' });
    await updateAgent(ctx, rejected.agent.id, { status: 'rejected' });
    await updateAgent(ctx, undone.agent.id, { status: 'rejected' });
    await reconcileOrders(ctx);
    await updateAgent(ctx, undone.agent.id, { status: 'approved' });
    await shop.pass(MINUTE);
    await shop.pass(7 * DAY);
    expect(await Promise.all(orders.map(({ read }) => read()))).toMatchObject([
      { status: 'paid', stage: 'delivered' },
      { status: 'refunded', reason: 'The entry was not accepted.' },
      { status: 'paid', stage: 'delivered' },
      { status: 'refunded', reason: 'The entry was not reviewed in time.' },
    ]);
    expect(amounts(shop.stripe)).toEqual([7000, 7000]);
  });

  test('a digest carries its sponsor under a label, and a slot that no digest carried is refunded', async () => {
    const shop = await testShop();
    const { ctx } = shop;
    const reader = {
      id: 'r',
      email: 'reader@example.com',
      state: 'confirmed',
      asked_at: ctx.now(),
      created_at: ctx.now(),
    };
    await ctx.db.insertInto('subscribers').values(reader).execute();
    const [carried, missed] = [await shop.buy('newsletter', { message: 'Unreviewed' }), await shop.buy('newsletter')];
    const send = async () => {
      await sendDigest(ctx, admin, { subject: 'News', intro: '' });
      const digest = await ctx.db.selectFrom('digests').selectAll().executeTakeFirstOrThrow();
      await queueDigest(ctx, digest.id, new AbortController().signal);
      return digest;
    };
    await cancelDigest(ctx, admin, (await send()).id);
    await shop.pass();
    expect((await send()).body.sections[0]).toEqual({
      title: 'Sponsored',
      items: [{ title: carried.agent.name, url: `/go/${carried.agent.slug}`, text: 'Does a job well.' }],
    });
    await ctx.db.updateTable('outbox').set({ state: 'sent' }).execute();
    await shop.pass(14 * DAY);
    expect(await buyerOrder(ctx, tokenOf(carried))).toMatchObject({ stage: 'delivered', digest_copies: 1 });
    expect(await missed.read()).toMatchObject({ status: 'refunded', starts_on: '2027-03-08' });
  });
});

describe('money that goes back', () => {
  test('a partial refund in Stripe leaves the slot, the button refunds the rest, and a failed refund is owed again', async () => {
    const shop = await testShop();
    const { ctx, stripe } = shop;
    const order = await shop.buy('sponsor_home');
    await shop.deliver(stripe.refundInDashboard(order.session, 1000));
    await shop.runSyncs();
    expect(await order.read()).toMatchObject({ status: 'paid', stage: 'running', amount_refunded: 1000 });

    await Promise.all([refundOrder(ctx, admin, order.id), refundOrder(ctx, admin, order.id)]);
    await shop.runSyncs();
    expect([amounts(stripe), await shop.sponsors(), (await order.read()).status]).toEqual([
      [1000, 6000],
      [],
      'refunded',
    ]);
    await shop.deliver(stripe.failRefund(stripe.refunds[1]));
    await shop.runSyncs();
    expect(await ordersForOwner(ctx, admin)).toMatchObject([{ status: 'paid', amount_owed: 6000 }]);
    await payOwedRefund(ctx, admin, order.id);
    await shop.runSyncs();
    expect([stripe.refundedOn(order.session), await ordersForOwner(ctx, admin)]).toEqual([7000, []]);
  });

  test.each([
    ['won', { status: 'paid', amount_refunded: 5000, amount_owed: 0 }, [5000]],
    ['lost', { status: 'disputed', amount_refunded: 7000, amount_owed: 0 }, []],
  ])('a dispute stops the slot, and once %s the buyer has paid for no unused day', async (outcome, ending, refunds) => {
    const shop = await testShop();
    const { stripe } = shop;
    const order = await shop.buy('sponsor_home');
    await shop.pass(2 * DAY);
    const opened = stripe.dispute(order.session);
    await shop.deliver(opened);
    await shop.pass(HOUR);
    expect([(await order.read()).status, await shop.sponsors(), amounts(stripe)]).toEqual(['disputed', [], []]);
    await shop.deliver(stripe.closeDispute(order.session, outcome));
    await shop.deliver(opened);
    await shop.runSyncs();
    expect(await order.read()).toMatchObject(ending);
    expect(amounts(stripe)).toEqual(refunds);
  });
});

test('the books keep currencies apart, and outlive an agent, an erasure and a restore', async () => {
  const shop = await testShop();
  const { ctx } = shop;
  await saveOffer(ctx, admin, 'sponsor_home', { amount: 5000, currency: 'jpy', days: 7, enabled: true });
  await shop.buy('sponsor_home', { agent: await addAgent(ctx, { name: '=Sum' }) });
  ctx.advance(MINUTE);
  const order = await shop.buy('fast_review', {}, { discount: 1050, tax: 595 });
  await deleteAgents(ctx, [order.agent.id]);
  expect(await eraseAddress(ctx, admin, order.email)).toMatchObject({ orders: 1 });
  await expect(buyerOrder(ctx, tokenOf(order))).rejects.toMatchObject({ status: 404 });
  await shop.pass(DAY);
  expect(await shop.mailsTo(order)).toEqual([]);

  const file = join(scratchFolder(), 'backup');
  await writeBackup(ctx, file);
  const restored = await testContext();
  await restoreBackup(restored, admin, file);
  restored.advance(DAY);
  expect(await listOrders(restored, admin, { limit: 9 })).toEqual(await listOrders(ctx, admin, { limit: 9 }));
  expect(await revenueByDay(restored, admin, 2)).toMatchObject([
    { currency: 'jpy', net: 5000 },
    {
      currency: 'usd',
      net: 0,
      days: [
        { paid: 6545, refunded: 0 },
        { paid: 0, refunded: 6545 },
      ],
    },
  ]);
  const lines = [];
  for await (const line of ledgerCsv(restored, admin)) lines.push(line);
  expect(lines.slice(1)).toEqual([
    expect.stringContaining(`"'=Sum","buyer1@example.com","JPY",5000,0,0,`),
    expect.stringContaining(`"${order.agent.name}",,"USD",65.45,5.95,10.5,`),
    expect.stringContaining(`"${order.agent.name}",,"USD",-65.45,-5.95,0,`),
  ]);
});

test('keys are stored encrypted and never shown, and the check names what is wrong', async () => {
  const { ctx, stripe } = await testShop();
  expect(await checkStripe(ctx)).toMatchObject({ status: 'ok' });
  const locked = await anotherInstance(ctx, { OUTBOUND_ONLY: 'none' });
  expect(await checkStripe(locked)).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('OUTBOUND_ONLY'),
  });

  const save = (form) => savePaymentSettings(ctx, admin, paymentSettingsFormSchema.parse(form));
  await save({ secret_key: 'sk_test_mistypedKey1234' });
  await save({ promotion_codes: 'on', automatic_tax: 'on' });
  const visible = [await showPaymentSettings(ctx, admin), await ctx.db.selectFrom('settings').selectAll().execute()];
  expect(JSON.stringify(visible)).not.toContain('mistyped');
  expect(await checkStripe(ctx)).toEqual({ status: 'failed', message: 'Stripe refused the secret key.' });

  await save({ remove_keys: 'on', promotion_codes: 'on', automatic_tax: 'on' });
  const body = { offer: 'sponsor_home', agent: (await addAgent(ctx)).slug, email: 'a@example.com' };
  await callApi(ctx, 'POST /orders', { body });
  expect(stripe.exchanges.at(-1).request).toMatchObject({
    allow_promotion_codes: true,
    automatic_tax: { enabled: true },
  });
});
