import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { greetSmtp, sendBySmtp } from './smtp';

const mail = { from: 'site@example.com', to: 'ada@example.com', text: 'Hello' };

const hang = () => {};
function trickle(socket) {
  const drip = setInterval(() => socket.write('220-still here\r\n'), 20);
  socket.on('close', () => clearInterval(drip));
}

test.for([
  ['sending to a server that hangs', hang, (url, limits) => sendBySmtp(url, mail, limits)],
  ['sending to a server that trickles', trickle, (url, limits) => sendBySmtp(url, mail, limits)],
  ['checking a server that hangs', hang, greetSmtp],
  ['checking a server that trickles', trickle, greetSmtp],
])('%s ends at the deadline and drops the connection', async ([, behave, call]) => {
  const server = createServer((socket) => behave(socket.on('error', () => {}).resume())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const dropped = once(server, 'connection').then(([socket]) => new Promise((done) => socket.on('close', done)));

  await expect(call(`smtp://127.0.0.1:${server.address().port}`, { deadlineMs: 1000 })).rejects.toMatchObject({
    fault: 'outage',
    message: expect.stringContaining('did not finish within'),
  });
  await dropped;
});
