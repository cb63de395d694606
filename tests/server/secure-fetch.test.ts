// Node reads extra authorities only as it starts, so these go through the built program.
import { once } from 'node:events';
import { createServer } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { certificateFor } from '../support/certificate';
import { startProxy } from '../support/forward-proxy';
import { idleSite } from '../support/running-site';

const DESCRIPTION = 'Quill drafts letters, memos and replies for busy offices, and files each one where it belongs.';
const PAGE = `<!doctype html><html lang="en"><title>Quill</title><h1>Quill</h1><p>${DESCRIPTION}</p></html>`;

/** Checks a listing at `https://localhost`, and returns the verdict with the requests that arrived. */
async function checkOverTls({ certifiedName, isTrusted, proxy = undefined }) {
  const certificate = certificateFor(certifiedName);
  const requests = [];
  const server = createServer(certificate, ({ url, socket }, response) => {
    requests.push([socket.servername, url]);
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const host = `localhost:${server.address().port}`;
  const site = await idleSite({ OUTBOUND_ONLY: host, OUTBOUND_PROXY: proxy?.url });
  if (isTrusted) site.env.NODE_EXTRA_CA_CERTS = site.writeFile('authority.pem', certificate.cert);
  await site.addAgents([{ name: 'Quill', description: DESCRIPTION, run_url: `https://${host}/` }]);
  const [verdict] = await site.json(['check', 'quill']);
  return { ...verdict, requests };
}

test('a page is read over TLS, and its host is named in the handshake', async () => {
  expect(await checkOverTls({ certifiedName: 'localhost', isTrusted: true })).toMatchObject({
    health: 'ok',
    requests: [
      ['localhost', '/robots.txt'],
      ['localhost', '/'],
    ],
  });
});

test('through a proxy, the certificate is still checked against the name', async () => {
  const proxy = await startProxy();
  expect(await checkOverTls({ certifiedName: 'localhost', isTrusted: true, proxy })).toMatchObject({ health: 'ok' });
  expect(await checkOverTls({ certifiedName: 'other.example', isTrusted: true, proxy })).toMatchObject({
    requests: [],
  });
  expect(proxy.asked.length).toBeGreaterThanOrEqual(3);
});

test.each([
  ['for another host', { certifiedName: 'other.example', isTrusted: true }, 'ERR_TLS_CERT_ALTNAME_INVALID'],
  ['that no authority signed', { certifiedName: 'localhost', isTrusted: false }, 'DEPTH_ZERO_SELF_SIGNED_CERT'],
])('nothing is sent to a server with a certificate %s', async (_case, server, cause) => {
  expect(await checkOverTls(server)).toMatchObject({ reason: expect.stringContaining(cause), requests: [] });
});
