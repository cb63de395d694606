import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { expect, test } from '../support/browser';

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

async function adminOperations() {
  const { module } = await runnerImport(resolve('src/api/api.ts'), { resolve: { alias: { '~': resolve('src') } } });
  const operations = module.api.routes.filter(({ method, path }) => method !== 'ALL' && path.startsWith('/admin'));
  return [...new Set(operations.map(({ method, path }) => `${method} ${path}`))];
}

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

test('every admin page, action and API operation refuses whoever has no credentials', async ({ site }) => {
  test.slow();
  const [pages, operations] = [adminPages(), await adminOperations()];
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
