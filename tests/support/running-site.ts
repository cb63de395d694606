import { inject, onTestFinished } from 'vitest';
import { seedOnce } from '~/features/catalog/starter/seed-once';
import { createSeededSite } from './seeded-site';

/** The built program on a new database of this run's kind, removed when the test ends. Nothing runs yet. */
export async function idleSite(overrides = {}) {
  const site = await createSeededSite(inject('postgresUrl'), { STARTER_CATALOGUE: 'off', ...overrides });
  onTestFinished(site.remove);
  return site;
}

/** `idleSite`, started. */
export async function runningSite(overrides = {}, { jobs = true, alone = false } = {}) {
  const site = Object.assign(await idleSite(overrides), { alone });
  await site.start({}, jobs ? [] : ['--no-jobs']);
  return Object.assign(site, {
    get: (path, headers = {}) => fetch(site.url + path, { headers, redirect: 'manual' }),
    text: async (path, headers = {}) => (await site.get(path, headers)).text(),
    send(call, body, headers = {}) {
      const [method, path] = call.split(' ');
      return fetch(site.url + path, {
        method,
        body: JSON.stringify(body),
        headers: { 'content-type': 'application/json', ...headers },
      });
    },
    adminHeaders: async () => ({ authorization: `Bearer ${(await site.json(['token', 'create', 'tests'])).token}` }),
  });
}

/** A running site on a context's database. It gets no starter posts, whose covers take a process to draw. */
export async function runningSiteOn(ctx, overrides = {}, options = {}) {
  await seedOnce(ctx, 'posts', async () => {});
  return runningSite({ ...ctx.environment, ...overrides }, options);
}
