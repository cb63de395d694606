import ipaddr from 'ipaddr.js';
import type { Context } from '~/platform/context';
import { FetchError } from './fetched';
import { currentNetwork, type ResolvedAddress } from './network';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Only ordinary internet addresses pass, so a range that we never thought of is refused. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  if (address.match(NAT64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast';
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

const portOf = (url: URL): number => Number(url.port) || (url.protocol === 'https:' ? 443 : 80);

export function obeyOutboundOnly(ctx: Context, url: URL): void {
  const place = `${url.hostname}:${portOf(url)}`;
  if (ctx.config.outboundOnly && !ctx.config.outboundOnly.includes(place)) {
    throw new FetchError('not_allowed', `OUTBOUND_ONLY does not allow connections to ${place}.`);
  }
}

/** The addresses that a URL may be reached at. The URL parser has already turned every spelling of an IP into one. */
export async function checkedDestination(ctx: Context, url: URL): Promise<ResolvedAddress> {
  obeyOutboundOnly(ctx, url);
  const hostname = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = ipaddr.isValid(hostname) ? [hostname] : await currentNetwork(ctx).resolve(hostname);
  if (addresses.length === 0) throw new FetchError('no_such_host', `There is no such host as ${hostname}.`);

  const namedByOwner = ctx.config.outboundOnly !== undefined;
  if (!namedByOwner && !addresses.every(isPublicAddress)) {
    throw new FetchError('blocked', `${hostname} is a private or local address, which is never fetched.`);
  }
  return { hostname, port: portOf(url), secure: url.protocol === 'https:', addresses };
}
