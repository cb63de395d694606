import { expect, test } from 'vitest';
import { testContext } from '~tests/support/context';
import { startProxy } from '~tests/support/forward-proxy';
import { localSite } from '~tests/support/local-web';
import { freePort } from '~tests/support/ports';
import { guardedFetch } from './guarded-fetch';
import { currentNetwork, replaceNetwork } from './network';
import { ownerFetch } from './owner-fetch';

/** Every name resolves to loopback, without DNS. */
async function behindProxy(variables) {
  const proxy = await startProxy();
  const ctx = await testContext({ OUTBOUND_PROXY: proxy.url, ...variables });
  const connect = (destination, signal) => currentNetwork({ config: ctx.config }).connect(destination, signal);
  replaceNetwork(ctx, { connect, resolve: async () => ['::1', '127.0.0.1'] });
  return { ctx, proxy };
}

test('the proxy is asked for the address that was checked, not for the name', async () => {
  const site = await localSite({ '/': 'Hello' });
  const { ctx, proxy } = await behindProxy({ OUTBOUND_ONLY: `quill.example:${site.port}` });
  expect((await guardedFetch(ctx, `http://quill.example:${site.port}/`)).status).toBe(200);
  expect(site.requests[0].headers.host).toBe(`quill.example:${site.port}`);
  expect(proxy.asked).toEqual([`127.0.0.1:${site.port}`]);
});

test('a private address is refused before the proxy hears of it', async () => {
  const site = await localSite({ '/': 'Hello' });
  const { ctx, proxy } = await behindProxy({ OUTBOUND_ONLY: '' });
  await expect(guardedFetch(ctx, `http://quill.example:${site.port}/`)).rejects.toThrow('private or local');
  expect(proxy.asked).toEqual([]);
});

test('the proxy’s own trouble is told from a site that is down', async () => {
  const host = `quill.example:${await freePort()}`;
  const url = `http://${host}/`;
  const { ctx, proxy } = await behindProxy({ OUTBOUND_ONLY: host });
  await expect(guardedFetch(ctx, url)).rejects.toThrow('could not reach');
  ctx.config.outboundProxy = proxy.url.replace('p%40ss', 'wrong');
  await expect(guardedFetch(ctx, url)).rejects.toThrow('refused to connect');
  ctx.config.outboundProxy = `http://127.0.0.1:${await freePort()}`;
  await expect(guardedFetch(ctx, url)).rejects.toThrow('The outbound proxy at');
});

test('the owner’s services go through it unless they are local, and OUTBOUND_ONLY still holds', async () => {
  const site = await localSite({ '/': 'Hello' });
  const { ctx, proxy } = await behindProxy({ OUTBOUND_ONLY: `${site.host},ai.example:${site.port}` });
  for (const url of [site.url, `http://ai.example:${site.port}/`]) {
    expect(await (await ownerFetch(ctx)(url)).text()).toBe('Hello');
  }
  await expect(ownerFetch(ctx)(`http://other.example:${site.port}/`)).rejects.toThrow('OUTBOUND_ONLY');
  expect(proxy.asked).toEqual([`ai.example:${site.port}`]);
});
