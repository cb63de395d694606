import type { Config } from '@react-router/dev/config';

export default {
  appDirectory: 'src/web',
  // One small cached file, in place of a request for the routes behind every page's links.
  routeDiscovery: { mode: 'initial' },
  future: { v8_middleware: true, v8_passThroughRequests: true, v8_viteEnvironmentApi: true },
} satisfies Config;
