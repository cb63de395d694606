import { lookup } from 'node:dns/promises';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { connect as connectSecurely } from 'node:tls';
import type { Context } from '~/platform/context';
import { tunnel } from './proxy';

export interface ResolvedAddress {
  hostname: string;
  port: number;
  secure: boolean;
  /** Checked already. Resolving the name a second time could give others. */
  addresses: string[];
}

/** All that the fetcher asks of the outside world. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  connect(destination: ResolvedAddress, signal: AbortSignal): Promise<Socket>;
}

function connectDirectly({ hostname, port, addresses }: ResolvedAddress, signal: AbortSignal): Promise<Socket> {
  const answers = addresses.map((address) => ({ address, family: isIP(address) }));
  const pinned: LookupFunction = (_name, _options, done) => process.nextTick(done, null, answers);
  return whenReady(connect({ host: hostname, port, lookup: pinned, autoSelectFamily: true, signal }), 'connect');
}

/** The error listener stays, so that a failure before the caller has its own does not end the process. */
const whenReady = (socket: Socket, event: string): Promise<Socket> =>
  new Promise((resolve, reject) => socket.on('error', reject).once(event, () => resolve(socket)));

const systemNetwork = ({ config: { outboundProxy } }: Context): Network => ({
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),

  async connect(destination, signal) {
    const { hostname, port, secure, addresses } = destination;
    const socket = outboundProxy
      ? addAbortSignal(
          signal,
          (await tunnel(new URL(outboundProxy), addresses, port, signal)).on('error', () => {}),
        )
      : await connectDirectly(destination, signal);
    if (!secure) return socket;
    return whenReady(
      connectSecurely({ socket, host: hostname, ...(!isIP(hostname) && { servername: hostname }) }),
      'secureConnect',
    );
  },
});

const replacements = new WeakMap<Context, Network>();

export const currentNetwork = (ctx: Context): Network => replacements.get(ctx) ?? systemNetwork(ctx);

/** Lets a test give the fetcher names and addresses that lead nowhere but to the test's own servers. */
export function replaceNetwork(ctx: Context, network: Network): void {
  replacements.set(ctx, network);
}
