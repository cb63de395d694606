import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { api } from '~/api/api';
import { sectionOf } from '~/web/lib/admin-sections';
import { everyRoleAndScope } from '../support/accounts';
import { testContext } from '../support/context';
import { runningSite, runningSiteOn } from '../support/running-site';

/** The ways in. Any other page under /admin must refuse a stranger. */
const OPEN = ['login', 'login/code', 'logout', 'setup', 'forgot-password', 'reset-password', 'invitation'];
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];
const STRANGERS = [{}, { authorization: 'Bearer rollcall_made-up' }, { cookie: 'rollcall.session_token=made.up' }];

const withExamples = (path) => path.replace(/:\w+\??|\*/g, 'example');

function adminPages() {
  const table = execFileSync(process.execPath, ['node_modules/@react-router/dev/bin.js', 'routes', '--json'], {
    stdio: 'pipe',
  });
  const flatten = (routes, parent) =>
    routes.flatMap(({ id, file, path: own, children = [] }) => {
      const path = own ? `${parent}/${own}` : parent;
      return [{ id, file, path }, ...flatten(children, path)];
    });
  return flatten(JSON.parse(table), '')
    .filter(({ file, path }) => file.startsWith('routes/admin/') || /^\/admin\b/.test(path))
    .filter(({ path }) => !OPEN.includes(path.replace('/admin/', '')));
}

const operations = [
  ...new Set(
    api.routes
      .filter(({ method, path }) => method !== 'ALL' && path.startsWith('/admin'))
      .map(({ method, path }) => `${method} ${path}`),
  ),
];
const pages = adminPages();

test('every admin page, action and API operation refuses whoever has no credentials', async () => {
  const site = await runningSite();
  expect(pages.map(({ path }) => path)).toEqual(expect.arrayContaining(['/admin/team', '/admin/settings/site']));
  expect(operations).toContain('GET /admin/agents');

  const send = (method, path, headers) =>
    fetch(site.url + withExamples(path), {
      method,
      headers,
      redirect: 'manual',
      body: /^(GET|HEAD)$/.test(method) ? undefined : new URLSearchParams({ intent: 'invite', email: 'a@example.com' }),
    });
  async function leadsToLogin(method, path, headers) {
    const response = await send(method, path, headers);
    const body = await response.text();
    if (response.status === 302) return response.headers.get('location').startsWith('/admin/login?');
    // To the router's own requests a redirect comes as data.
    return response.status === 202 && (method === 'HEAD' || body.includes('"/admin/login?'));
  }

  const admitted = [];
  for (const headers of STRANGERS) {
    for (const { id, path } of pages) {
      // `_routes` asks for one loader without those of the layouts above it.
      for (const address of [path, `${path}.data`, `${path}.data?_routes=${encodeURIComponent(id)}`]) {
        for (const method of METHODS) {
          if (!(await leadsToLogin(method, address, headers))) admitted.push(`${method} ${address}`);
        }
      }
    }
    for (const operation of operations) {
      const [method, path] = operation.split(' ');
      const response = await send(method, `/api/v1${path}`, headers);
      if (response.status !== 401 || (await response.json()).code !== 'unauthorized') admitted.push(operation);
    }
  }
  expect(admitted).toEqual([]);

  // The same requests do get through with credentials, so the refusals above were the guard's.
  const { token } = await site.json(['token', 'create', 'proof']);
  const bearer = { authorization: `Bearer ${token}` };
  expect(await leadsToLogin('GET', '/admin/audit.data', bearer)).toBe(false);
  expect((await send('GET', '/api/v1/admin/agents', bearer)).status).toBe(200);
});

const FOR_ALL = ['', 'account', 'bin', 'dashboard'];
const COMMENTS = ['comments', 'integrity'];
const CONTENT = [
  'enrichment',
  ...['collections', 'home'],
  ...['agents', 'consequences', 'export', 'fill-from-url', 'generator', 'health', 'import', 'pages', 'posts'],
  ...['clean-up', 'categories', 'preview', 'tags', 'trigger-generation'],
];
const BUSINESS = ['reports', 'inbox', 'newsletter', 'outbox', 'orders', 'sponsors'];
const EVERYTHING = [
  ...FOR_ALL,
  'review',
  ...COMMENTS,
  ...CONTENT,
  ...BUSINESS,
  ...['jobs', 'settings', 'audit', 'team', 'backups'],
];

const EDITOR = [...FOR_ALL, 'review', ...CONTENT];
const MODERATOR = [...FOR_ALL, 'review', ...COMMENTS];

/** The sections that each role and scope may open, and may post to. */
const SECTIONS = {
  owner: { GET: EVERYTHING, POST: EVERYTHING },
  administrator: { GET: EVERYTHING, POST: EVERYTHING },
  editor: { GET: EDITOR, POST: EDITOR },
  moderator: { GET: MODERATOR, POST: MODERATOR },
  admin: { GET: EVERYTHING, POST: EVERYTHING },
  moderate: { GET: [...MODERATOR, ...CONTENT], POST: MODERATOR },
  read: { GET: [...MODERATOR, ...CONTENT, ...BUSINESS], POST: FOR_ALL },
};

test('each role and scope reaches its own sections and no other, and a new section must be given to some', async () => {
  expect([...new Set(pages.map(({ path }) => sectionOf(path)))].sort()).toEqual([...EVERYTHING].sort());
  const ctx = await testContext();
  const credentials = await everyRoleAndScope(ctx);
  const site = await runningSiteOn(ctx);

  const wrong = [];
  for (const [who, headers] of Object.entries(credentials)) {
    for (const { id, path } of pages) {
      for (const method of ['GET', 'POST']) {
        // The route's own loader or action alone, as a script could ask for it.
        const response = await fetch(`${site.url}${withExamples(path)}.data?_routes=${encodeURIComponent(id)}`, {
          method,
          headers,
          redirect: 'manual',
          body: method === 'GET' ? undefined : new URLSearchParams({ intent: 'nothing' }),
        });
        const isRefused = /may not (see|change)/.test(await response.text());
        const isAllowed = SECTIONS[who][method].includes(sectionOf(path));
        if (isRefused === isAllowed || (isRefused && response.status !== 403)) {
          wrong.push(`${who}: ${method} ${path} gave ${response.status}`);
        }
      }
    }
  }
  expect(wrong).toEqual([]);

  for (const address of ['/admin/BACKUPS', '/ADMIN/team', '/admin/%74eam']) {
    expect((await site.get(address, credentials.editor)).status).toBe(403);
  }
  const dashboard = await site.text('/admin/dashboard', credentials.moderator);
  const linked = new Set([...dashboard.matchAll(/href="(\/admin\/[^"?]*)/g)].map(([, path]) => sectionOf(path)));
  expect([...linked].sort()).toEqual(MODERATOR.slice(1).sort());
});
