import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP server on loopback, closed with all its connections when the test ends. Returns its port. */
export async function listen(onConnection) {
  const sockets = new Set();
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => {}));
    onConnection(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** Stands between the site and a server that the test started, and can go silent with every socket left open. */
export async function startRelay(target) {
  const url = new URL(target);
  const port = Number(url.port);
  const links = new Set();
  let silent = false;

  url.port = await listen((near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => {});
    const link = { silent, far };
    links.add(link);
    near.on('data', (bytes) => {
      if (link.silent) return;
      far.write(bytes);
      relay.onSend(bytes);
    });
    far.on('data', (bytes) => link.silent || near.write(bytes));
    for (const event of ['end', 'close']) near.on(event, () => link.silent || far.end());
    far.on('close', () => link.silent || near.end());
  });
  onTestFinished(() => {
    for (const { far } of links) far.destroy();
  });

  const relay = {
    url: url.href,
    /** Called with each piece that the site has sent on. */
    onSend(_bytes) {},
    silence() {
      silent = true;
      for (const link of links) link.silent = true;
    },
    /** New connections work again. The old ones stay dead, as after a fail-over. */
    reopen() {
      silent = false;
    },
  };
  return relay;
}
