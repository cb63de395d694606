// `bin/rollcall.js` without its check that the build is current, which reads all of the source at every start.
process.env.NODE_ENV ??= 'production';
const { main } = await import('../../build/server/index.js');
await main(process.argv);
