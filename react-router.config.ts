import type { Config } from '@react-router/dev/config';

export default {
  appDirectory: 'src/web',
  future: { v8_middleware: true, v8_viteEnvironmentApi: true },
} satisfies Config;
