import type { ServerResponse } from 'node:http';

const waiting: [ServerResponse, Buffer][] = [];

/**
 * Ends a reply once all requests that have arrived with its own have been read. Each write may have to wake the proxy or
 * client that reads it, which costs more than the rest of a cached reply, and a run of writes wakes it once.
 */
export function sendTogether(response: ServerResponse, body: Buffer): void {
  if (waiting.push([response, body]) === 1) setImmediate(sendWaitingReplies);
}

export function sendWaitingReplies(): void {
  for (const [response, body] of waiting.splice(0)) response.end(body);
}
