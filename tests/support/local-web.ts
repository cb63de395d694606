import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { replaceNetwork } from '~/platform/fetch/network';
import { startSite } from './local-site';

/** `startSite`, closed when the test ends. */
export async function localSite(pages = {}) {
  const site = await startSite(pages);
  onTestFinished(site.close);
  return site;
}

const systemError = (code) => Object.assign(new Error(code), { code });

/**
 * Replaces the fetcher's resolver and connector: `await web.site('acme.example', pages)` then answers for
 * `https://acme.example`, from loopback. No other name exists, and no other socket is opened.
 */
export function localWeb(ctx) {
  const sites = new Map();
  const web = {
    addresses: new Map(),
    lookups: [],
    connections: [],
    async site(hostname, pages = {}) {
      sites.set(hostname, await localSite(pages));
      web.addresses.set(hostname, ['93.184.216.34']);
      ctx.config.outboundOnly?.push(`${hostname}:443`, `${hostname}:80`);
      return sites.get(hostname);
    },
  };
  replaceNetwork(ctx, {
    async resolve(hostname) {
      web.lookups.push(hostname);
      if (!web.addresses.has(hostname)) throw systemError('ENOTFOUND');
      return web.addresses.get(hostname);
    },
    async connect(destination) {
      web.connections.push(destination);
      if (!sites.has(destination.hostname)) throw systemError('ECONNREFUSED');
      const socket = connect(sites.get(destination.hostname).port, '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    },
  });
  return web;
}
