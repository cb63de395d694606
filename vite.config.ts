import { fileURLToPath } from 'node:url';
import devServer from '@hono/vite-dev-server';
import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Left alone, every small module that two pages share is a request of its own, and compresses badly. So what most
// pages use is one file, and other small modules are copied into each page that needs them.
const INLINED_BYTES = 8000;
// Named one by one, with what they import, so that a new control for administrators never reaches every visitor.
const ON_MOST_PAGES = new Set([
  ...['alert', 'badge', 'button', 'empty-state', 'fields', 'form-result', 'page-header', 'pending', 'page-meta'],
  ...['action-result', 'agent-card', 'error-page', 'icon', 'load-failure'],
  ...['agent-skeleton', 'compare-tray', 'shortcuts', 'site-footer', 'site-header'],
  ...['accent', 'flash', 'focus-on-arrival', 'opens-elsewhere'],
  ...['script-mark', 'stay-while-offline', 'survive-failures'],
]);
const groups = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/ },
  {
    name: 'kit',
    test: (id: string) =>
      ON_MOST_PAGES.has(/src[\\/]web[\\/](?:ui|lib|components).*[\\/]([\w-]+)\.tsx?$/.exec(id)?.[1] ?? ''),
  },
];

// Finding and reading these libraries' many small files was half the work of starting a process, so the server's
// bundle holds them. A library that is native or reads files beside its own cannot join them. One that shares
// classes with them, as better-auth does with Kysely, must.
const BUNDLED_FOR_SERVER = [
  ...['zod', 'hono', '@hono/node-server', '@hono/zod-openapi', '@modelcontextprotocol/server', 'openai', 'tldts'],
  ...['kysely', 'better-auth', 'radix-ui', 'cmdk', 'lucide', 'diff', 'feedsmith', 'linkedom', 'htmlparser2'],
  ...['markdown-it', 'unified', 'remark-parse', 'remark-gfm', 'remark-rehype', 'rehype-sanitize', 'rehype-stringify'],
];
const external = Object.keys(manifest.dependencies).filter((name) => !BUNDLED_FOR_SERVER.includes(name));

export default defineConfig(({ command }) => ({
  cacheDir: '.cache/vite',
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  // An inlined asset would be a data: URL, which the Content-Security-Policy has no need to allow.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, rollupOptions: { checks: { pluginTimings: false } } },
  // Named here, the dev server prepares them at its start rather than reloading each page that first needs one.
  optimizeDeps: {
    include: [
      'clsx',
      'cmdk',
      'diff',
      'hono/utils/cookie',
      'kysely',
      'lru-cache',
      'lucide',
      'porter2',
      'radix-ui',
      'uqr',
      'zod',
    ],
  },
  environments: {
    client: {
      build: { rollupOptions: { output: { codeSplitting: { groups, inlineChunks: { maxSize: INLINED_BYTES } } } } },
    },
    // The commands and the pages are one bundle, so that both see the same instance of every module.
    ssr: {
      build: { rollupOptions: { input: 'src/cli/main.ts' } },
      ...(command === 'build' && { resolve: { noExternal: true, external } }),
    },
  },
  plugins: [
    tailwindcss(),
    reactRouter(),
    devServer({
      entry: 'src/server/dev-server.ts',
      exclude: [/^\/(src|node_modules|\.cache)\//, /^\/@/],
      injectClientScript: false,
    }),
  ],
}));
