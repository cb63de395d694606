import { ensureInstalled, root } from './ready.js';

await ensureInstalled();
process.chdir(root);
const { createServer } = await import('vite');
const server = await createServer({
  server: { port: Number(process.env.PORT ?? 3000), host: process.env.HOST ?? '127.0.0.1', strictPort: true },
});
await server.listen();
server.printUrls();
