import { ensureBuilt, markInstalled } from './ready.js';

// As the "prepare" script this runs at the end of an install, which must not start another.
if (process.env.npm_lifecycle_event === 'prepare') markInstalled();
await ensureBuilt();
