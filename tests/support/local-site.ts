import { createServer } from 'node:http';

/**
 * A site on loopback, for Vitest and Playwright alike. The caller closes it.
 *
 * `pages` maps a path, with or without its query, or `*` for any other, to HTML, to `{ status, headers, body }`, or to
 * a function of the request and response that returns either, or nothing where it answers by itself. A test may change
 * `site.pages` at any time. `site.host` is what OUTBOUND_ONLY needs.
 */
export async function startSite(pages = {}, { port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    site.requests.push({ path: request.url, headers: request.headers });
    const page = site.pages[request.url] ?? site.pages[request.url.split('?')[0]] ?? site.pages['*'] ?? { status: 404 };
    const answer = typeof page === 'function' ? await page(request, response) : page;
    if (answer === undefined) return;

    const { status = 200, headers = {}, body = '' } = typeof answer === 'string' ? { body: answer } : answer;
    const unchanged = headers.etag && headers.etag === request.headers['if-none-match'];
    response.writeHead(unchanged ? 304 : status, { 'content-type': 'text/html; charset=utf-8', ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));

  const host = `127.0.0.1:${server.address().port}`;
  const site = {
    host,
    port: server.address().port,
    url: `http://${host}`,
    pages,
    requests: [],
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
