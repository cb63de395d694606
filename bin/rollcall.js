#!/usr/bin/env node
import { ensureBuilt, isCheckout } from '../scripts/ready.js';

if (isCheckout()) await ensureBuilt();

// React picks its fast build from this when it is first imported.
process.env.NODE_ENV ??= 'production';
const { main } = await import('../build/server/index.js');
await main(process.argv);
