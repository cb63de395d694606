import { Pool } from 'undici';

const CONNECTIONS = 8;

/** Asks a server for each path once, over a few kept connections. Any status but 200 ends the benchmark. */
export async function timeRequests(server, paths, headers = {}) {
  const pool = new Pool(server.url, { connections: CONNECTIONS });
  const waiting = paths.values();
  const cpuBefore = server.cpuSeconds();
  const startedAt = performance.now();
  try {
    await Promise.all(
      Array.from({ length: CONNECTIONS }, async () => {
        for (const path of waiting) {
          const { statusCode, body } = await pool.request({ path, method: 'GET', headers });
          await body.arrayBuffer();
          if (statusCode !== 200) throw new Error(`${server.url}${path} answered ${statusCode}`);
        }
      }),
    );
    return { seconds: (performance.now() - startedAt) / 1000, cpuSeconds: server.cpuSeconds() - cpuBefore };
  } finally {
    await pool.destroy();
  }
}
