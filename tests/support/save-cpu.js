// Loaded into the tests' workers and their sites. It spares work that changes no result.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { callbackify, promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';

// Most code here runs too few times to repay V8's optimising compiler. Later versions of Node lack this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=2000000');

// Stretching a password is slow on purpose. Each password and salt is stretched once, at the real cost.
const stretch = promisify(crypto.scrypt);
const stretched = new Map();
crypto.scrypt = callbackify((...given) => {
  const key = JSON.stringify(given);
  if (!stretched.has(key)) stretched.set(key, stretch(...given));
  return stretched.get(key).then(Buffer.from);
});
syncBuiltinESMExports();
