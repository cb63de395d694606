import { fileURLToPath } from 'node:url';
import devServer from '@hono/vite-dev-server';
import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  cacheDir: '.cache/vite',
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  // An inlined asset would be a data: URL, which the Content-Security-Policy has no need to allow.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, rollupOptions: { checks: { pluginTimings: false } } },
  // The commands and the pages are one bundle, so that both see the same instance of every module.
  environments: { ssr: { build: { rollupOptions: { input: 'src/cli/main.ts' } } } },
  plugins: [
    tailwindcss(),
    reactRouter(),
    devServer({
      entry: 'src/dev-server.ts',
      exclude: [/^\/(src|node_modules|\.cache)\//, /^\/@/],
      injectClientScript: false,
    }),
  ],
});
