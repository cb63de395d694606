import { randomUUID } from 'node:crypto';

let lastTick = 0n;

/** A version 7 UUID. Ids made by one process sort in the order they were made, which breaks ties between equal times. */
export function newId(): string {
  const tick = BigInt(Date.now()) << 12n;
  lastTick = tick > lastTick ? tick : lastTick + 1n;
  const time = lastTick.toString(16).padStart(15, '0');
  return `${time.slice(0, 8)}-${time.slice(8, 12)}-7${time.slice(12)}${randomUUID().slice(18)}`;
}
