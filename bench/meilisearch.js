import { freePort, getJson, withFolder, withProcess } from './site.js';

/** Runs `work` against a Meilisearch that holds the same agents whole, and searches the same four fields. */
export function withMeilisearch(program, agents, work) {
  return withFolder(async (folder) => {
    const address = `127.0.0.1:${await freePort()}`;
    const url = `http://${address}`;
    const send = (method, path, body) =>
      getJson(url + path, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

    return withProcess(
      program,
      ['--no-analytics', '--http-addr', address],
      { cwd: folder, env: {} },
      async (server) => {
        const { pkgVersion: version } = await server.until(() => getJson(`${url}/version`));
        await send('PATCH', '/indexes/agents/settings', {
          searchableAttributes: ['name', 'tags', 'role', 'description'],
        });
        const { taskUid } = await send('POST', '/indexes/agents/documents?primaryKey=id', agents);
        const { error } = await server.until(async () => {
          const task = await getJson(`${url}/tasks/${taskUid}`);
          return task.finishedAt && task;
        });
        if (error) throw new Error(`Meilisearch could not index the agents: ${error.message}`);
        return work({ ...server, url, version });
      },
    );
  });
}
