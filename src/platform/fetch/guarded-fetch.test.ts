import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testContext } from '~tests/support/context';
import { localSite, localWeb } from '~tests/support/local-web';
import { isPublicAddress } from './destination';
import { guardedFetch } from './guarded-fetch';
import { ownerFetch } from './owner-fetch';
import { fetchPolitely } from './robots';

const failure = (failure) => ({ failure });
const redirect = (location, status = 302) => ({ status, headers: { location } });

/** With no OUTBOUND_ONLY the address rules apply. The injected network still reaches only this test's servers. */
async function unrestricted() {
  const ctx = await testContext({ OUTBOUND_ONLY: '' });
  return { ctx, web: localWeb(ctx) };
}

async function onLoopback(pages) {
  const site = await localSite(pages);
  return { site, ctx: await testContext({ OUTBOUND_ONLY: site.host }) };
}

describe('addresses', () => {
  test('private addresses are refused in any spelling, before anything connects', async () => {
    const { ctx, web } = await unrestricted();
    const hosts = `127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 0 ①②⑦.0.0.1 127.0.0.1. %31%32%37.0.0.1 a.example@10.0.0.1
      172.16.0.1 192.168.1.1 169.254.0.7 100.64.0.1 224.0.0.1 255.255.255.255 [::1] [::] [::127.0.0.1] [::ffff:127.0.0.1]
      [::ffff:a00:1] [fe80::1] [fd00::1] [fec0::1] [64:ff9b::a00:1] [2002:7f00:1::] [ff02::1]`;
    for (const host of hosts.split(/\s+/)) {
      await expect(guardedFetch(ctx, `http://${host}/`), host).rejects.toMatchObject(failure('blocked'));
    }
    expect(web.connections).toEqual([]);
  });

  test('an IPv4 address is judged alike when it is wrapped in IPv6', () => {
    fc.assert(
      fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
        expect(isPublicAddress(prefix + address)).toBe(isPublicAddress(address));
      }),
    );
  });

  test('a name is refused when any one of its addresses is private', async () => {
    const { ctx, web } = await unrestricted();
    web.addresses.set('mixed.example', ['93.184.216.34', '10.0.0.5']);
    await expect(guardedFetch(ctx, 'https://mixed.example')).rejects.toMatchObject(failure('blocked'));
    expect(web.connections).toEqual([]);
  });

  test('a name is resolved once, and the connection goes to what was checked', async () => {
    const { ctx, web } = await unrestricted();
    await web.site('a.example', { '/': 'Hello' });
    expect((await guardedFetch(ctx, 'https://a.example')).text()).toBe('Hello');
    expect(web.lookups).toEqual(['a.example']);
    expect(web.connections).toMatchObject([{ addresses: web.addresses.get('a.example'), port: 443, secure: true }]);
  });

  test('every redirect is checked', async () => {
    const { ctx, web } = await unrestricted();
    await web.site('a.example', { '/in': redirect('http://10.0.0.5/'), '/file': redirect('file:///notes.txt') });
    await expect(guardedFetch(ctx, 'https://a.example/in')).rejects.toMatchObject({
      failure: 'blocked',
      redirects: [{ to: 'http://10.0.0.5/' }],
    });
    await expect(guardedFetch(ctx, 'https://a.example/file')).rejects.toMatchObject(failure('invalid_url'));
    expect(web.connections.map(({ hostname }) => hostname)).toEqual(['a.example', 'a.example']);
  });

  test('OUTBOUND_ONLY refuses before a name is resolved', async () => {
    const ctx = await testContext({ OUTBOUND_ONLY: 'a.example:443' });
    const web = localWeb(ctx);
    for (const url of ['https://b.example', 'http://a.example']) {
      await expect(guardedFetch(ctx, url)).rejects.toMatchObject(failure('not_allowed'));
    }
    expect(web.lookups).toEqual([]);
  });

  test("the owner's address obeys OUTBOUND_ONLY, and its redirects are not followed", async () => {
    const other = await localSite();
    const { ctx, site } = await onLoopback({ '/': redirect(other.url) });
    expect((await ownerFetch(ctx)(site.url)).status).toBe(302);
    await expect(ownerFetch(ctx)(other.url)).rejects.toMatchObject(failure('not_allowed'));
    expect(other.requests).toEqual([]);
  });
});

describe('answers', () => {
  test('redirects are reported, and credentials stay with their origin', async () => {
    const { ctx, web } = await unrestricted();
    const a = await web.site('a.example', { '/': redirect('/b', 301), '/b': redirect('https://b.example/') });
    const b = await web.site('b.example', { '/': 'There' });
    const page = await guardedFetch(ctx, 'https://a.example', { headers: { Authorization: 'Bearer x' } });
    expect(page.redirects).toEqual([
      { from: 'https://a.example/', to: 'https://a.example/b', status: 301 },
      { from: 'https://a.example/b', to: 'https://b.example/', status: 302 },
    ]);
    const sent = [...a.requests, ...b.requests].map(({ headers }) => headers.authorization);
    expect(sent).toEqual(['Bearer x', 'Bearer x', undefined]);
  });

  test('each way to fail has its own cause', async () => {
    const { ctx, site } = await onLoopback({
      '/loop': redirect('/loop'),
      '/slow': (_request, response) => void response.write('<p>'),
      '/cut': (request) => void request.socket.destroy(),
      '/bomb': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(6_000_000)) },
    });
    const causeOf = (url, options) => guardedFetch(ctx, url, options).catch((error) => error.failure);
    expect(await causeOf(`${site.url}/loop`)).toBe('too_many_redirects');
    expect(await causeOf(`${site.url}/slow`, { timeoutMs: 100 })).toBe('timed_out');
    expect(await causeOf(`${site.url}/cut`)).toBe('broken');
    expect(await causeOf(`${site.url}/bomb`)).toBe('too_large');
    expect(await causeOf(`https://${site.host}`)).toBe('tls');
    await site.close();
    expect(await causeOf(site.url)).toBe('refused');
    await expect(guardedFetch((await unrestricted()).ctx, 'https://a.example')).rejects.toMatchObject(
      failure('no_such_host'),
    );
  });

  test('text is decompressed, and decoded by the charset that is declared', async () => {
    const html = { 'content-type': 'text/html' };
    const { ctx, site } = await onLoopback({
      '/br': { headers: { ...html, 'content-encoding': 'br' }, body: brotliCompressSync('€5 a day') },
      '/header': {
        headers: { 'content-type': 'text/html; charset=ISO-8859-1' },
        body: Buffer.from([0x80, 0x35, 0xe9]),
      },
      '/meta': { headers: html, body: Buffer.from('<meta charset="windows-1251">\xc4\xe0', 'latin1') },
      '/json': { headers: { 'content-type': 'application/json' }, body: '"<meta charset=gbk>Café"' },
      '/bom': { body: Buffer.from('\ufeffWide', 'utf16le') },
    });
    const textOf = async (path) => (await guardedFetch(ctx, site.url + path)).text();
    expect(await textOf('/br')).toBe('€5 a day');
    expect(await textOf('/header')).toBe('€5é');
    expect(await textOf('/meta')).toMatch(/>Да$/);
    expect(await textOf('/json')).toBe('"<meta charset=gbk>Café"');
    expect(await textOf('/bom')).toBe('Wide');
  });
});

describe('robots.txt', () => {
  test('is read once, and obeyed at the end of a redirect too', async () => {
    const { ctx, site } = await onLoopback({
      '/robots.txt': 'User-agent: *\nDisallow: /\n\nUser-agent: rollcallbot\nDisallow: /private',
      '/': 'Open',
      '/door': redirect('/private'),
    });
    expect((await fetchPolitely(ctx, site.url)).text()).toBe('Open');
    await expect(fetchPolitely(ctx, `${site.url}/door`)).rejects.toMatchObject(failure('robots_refused'));
    expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/', '/door']);
  });

  test('forbids everything while it answers 5xx, and nothing when it is missing', async () => {
    const { ctx, site } = await onLoopback({ '/robots.txt': { status: 503 }, '/': 'Open' });
    await expect(fetchPolitely(ctx, site.url)).rejects.toMatchObject(failure('robots_unavailable'));
    site.pages['/robots.txt'] = { status: 404 };
    expect((await fetchPolitely(ctx, site.url)).status).toBe(200);
  });

  test('a host gets one request at a time', async () => {
    let open = 0;
    let most = 0;
    const { ctx, site } = await onLoopback({
      '/': async () => {
        most = Math.max(most, ++open);
        await new Promise((resolve) => setTimeout(resolve, 20));
        open--;
        return 'Done';
      },
    });
    await Promise.all([1, 2, 3, 4].map(() => fetchPolitely(ctx, site.url)));
    expect(most).toBe(1);
  });
});
