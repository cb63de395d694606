/** For Node processes that run many tests. Collecting garbage less often costs memory that a test run can spare. */
export const LONG_LIVED_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=768',
  `--import=${new URL('save-cpu.js', import.meta.url)}`,
];
