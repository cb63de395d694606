import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '~/db/open';
import { runningSite } from '~tests/support/running-site';
import { OWNER, printedSetupLink } from '~tests/support/sign-in';

let visitors = 0;

/** A header that makes a request come from a network that no rate limit has seen. */
export function newVisitor() {
  visitors++;
  return { 'x-forwarded-for': `10.${(visitors >> 8) & 255}.${visitors & 255}.1` };
}

/** A running site, with its forms and a connection of the test's own to its database. */
export async function siteUnderTest(overrides = {}, options = {}) {
  // These tests count on every vote of a crowd being in the totals, so none may be held as a burst.
  const site = await runningSite({ TRUST_PROXY: '1', VOTERS_PER_ADDRESS: '1000000', ...overrides }, options);
  const database = await openDatabase({ databaseUrl: site.env.DATABASE_URL, dataDir: site.env.DATA_DIR });
  onTestFinished(() => database.engine.close());

  const post = (path, fields = {}, headers = {}) =>
    fetch(site.url + path, {
      method: 'POST',
      body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      headers: { ...newVisitor(), ...headers },
      redirect: 'manual',
    });

  return Object.assign(site, {
    database,
    post,
    rows: (table) => database.db.selectFrom(table).selectAll().execute(),
    status: async (path, headers = {}) => statusOf(await site.get(path, headers)),
    /** Creates the owner's account, and returns the header that carries its session. */
    async signUp() {
      const reply = await post(printedSetupLink(site).replace(/^http:\/\/[^/]+/, ''), OWNER);
      expect(reply.status).toBe(303);
      return cookiesOf(reply);
    },
    /** Adds a published agent through the API. */
    async publish(admin, fields) {
      const defaults = { description: 'Reviews code and explains each change.', tags: ['Coding'], status: 'approved' };
      const agent = { ...defaults, run_url: `https://${crypto.randomUUID()}.example`, ...fields };
      const reply = await site.send('POST /api/v1/admin/agents', agent, admin);
      const added = await reply.json();
      expect(reply.status, added.detail).toBe(201);
      return added;
    },
    comment: (slug, content, from = newVisitor()) =>
      site.send(`POST /api/v1/agents/${slug}/comments`, { user_name: 'Ann', content }, from),
    vote: (slug, vote = 'upvote') => site.send(`PUT /api/v1/agents/${slug}/vote`, { vote }, newVisitor()),
    submit: (name, submitter_email, more = {}) =>
      site.send(
        'POST /api/v1/submissions',
        {
          name,
          submitter_email,
          description: `${name} answers support tickets and files the rest.`,
          subscription_plan: 'Free',
          run_url: `https://${crypto.randomUUID()}.example`,
          ...more,
        },
        newVisitor(),
      ),
    /** The errors in the log so far, one line each. */
    loggedErrors: () =>
      site
        .printed()
        .stderr.split('\n')
        .filter((line) => line.startsWith('{"level":"error"')),
  });
}

export function cookiesOf(reply) {
  const pairs = reply.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return { cookie: pairs.join('; ') };
}

/** Reads a reply to its end, which frees its connection. */
export async function statusOf(reply) {
  await reply.arrayBuffer();
  return reply.status;
}

export async function expectUnavailable(reply, cause) {
  const text = await reply.text();
  expect([reply.url, reply.status, reply.headers.has('retry-after')]).toEqual([reply.url, 503, true]);
  expect(cause.test(text), `${reply.url} should say ${cause}`).toBe(true);
}

export function formWith(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}
