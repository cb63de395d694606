import { siteUnderTest } from './site-under-test';

/** The share of the odd requests that is sent. `.ci/run --full` sends all, and more than 1 searches further. */
export const EFFORT = Number(process.env.FAULTS_EFFORT ?? 0.25);

export const OFFER_TERMS = { amount: 4900, currency: 'usd', days: 1, enabled: true };

/** A value that passes, for each field that some operation or form requires. */
export const USUAL = {
  name: 'Quill',
  description: 'Answers support tickets.',
  subscription_plan: 'Free',
  submitter_email: 'maker@example.com',
  email: 'ann@example.com',
  message: 'Hello',
  user_name: 'Ann',
  content: 'Works well',
  vote: 'upvote',
  offer: 'sponsor_home',
  agent: 'subject',
  title: 'Hello',
  state: 'hidden',
  verdict: 'approved',
  events: ['order.paid'],
  ...OFFER_TERMS,
};

let addresses = 0;

/** One email address may submit only a few agents a day. */
export const withNewAddress = (body) => body.replace(/maker(?=@|%40)/, `maker-${addresses++}`);

export async function siteWithAgents(overrides = {}) {
  const site = await siteUnderTest({ STARTER_CATALOGUE: 'on', ...overrides });
  const admin = await site.signUp();
  const agent = await site.publish(admin, { name: 'Subject' });
  await site.comment('subject', 'First');
  return { site, admin, agent };
}
