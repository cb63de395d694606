import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as withoutSite } from '@playwright/test';
import { expect, test } from '../support/browser';
import { crawl } from '../support/crawl';
import { signIn } from '../support/sign-in';

const post = (request, path, data) => request.post(`/api/v1${path}`, { data, failOnStatusCode: true });

test('no link on the public site or in admin leads nowhere, and each page tells search engines what it is', async ({
  page,
  site,
  request,
}) => {
  test.slow();
  // Lists that are empty have no links to break.
  await site.addAgents([
    { name: '写作助手', description: 'Has awkward tags.', tags: ['写作', 'C++', 'CI/CD', '100% local'], upvotes: 9 },
    { name: 'Turned down', status: 'rejected', tags: ['Never shown'] },
  ]);
  await post(request, '/submissions', {
    name: 'Waiting',
    description: 'Is in the queue.',
    run_url: 'https://waiting.example',
    tags: ['Not yet shown'],
    subscription_plan: 'Free',
    submitter_email: 'maker@example.com',
  });
  await post(request, '/contact', { name: 'A reader', email: 'reader@example.com', message: 'Hello.' });
  await post(request, '/agents/cursor/comments', { user_name: 'A reader', content: 'Useful.' });

  await signIn(page, site);
  const open = await crawl(site.url, ['/', '/robots.txt', '/llms.txt', '/agents?search=code']);
  expect.soft(open.dead).toEqual([]);
  expect([...open.visited]).toEqual(
    expect.arrayContaining(['/privacy', '/agents/aider', '/blog/feed.xml', '/og/agents/aider.png']),
  );
  expect([...open.outbound].filter((path) => !open.pages.has(path.replace('/go/', '/agents/')))).toEqual([]);

  expect(open.pages.get('/agents?search=code').noindex).toBe(true);
  for (const [path, { noindex, canonical, description, image, jsonLd }] of open.pages) {
    expect.soft(jsonLd.join(), path).not.toMatch(/rating/i);
    if (noindex) continue;
    const onSite = expect.stringContaining(site.url);
    expect.soft({ path, canonical, image }).toEqual({ path, canonical: onSite, image: onSite });
    expect.soft(description, path).toBeTruthy();
  }

  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const signedIn = await crawl(site.url, ['/admin'], { headers: { cookie }, known: open.visited });
  expect.soft(signedIn.dead).toEqual([]);
  expect([...signedIn.pages.keys()]).toEqual(expect.arrayContaining(['/admin/dashboard', '/admin/pages/privacy']));
  expect([...signedIn.pages].filter(([path, { noindex }]) => path.startsWith('/admin') && !noindex)).toEqual([]);
});

withoutSite('the crawler reports dead links, and does not follow /go', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/moved') return response.writeHead(302, { location: '/gone' }).end();
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' });
    response.end('<html><a href="/moved">A</a><a href="#">B</a><a href="#top">C</a><a href="/go/a">D</a></html>');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { dead } = await crawl(`http://127.0.0.1:${server.address().port}`, ['/']).finally(() => server.close());

  expect(dead).toEqual([
    '“B” on / has no destination',
    '/gone answers 404, linked from /moved',
    '/ has no #top, linked from /',
  ]);
  expect(asked).toEqual(['/', '/moved', '/gone']);
});
