import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** A TypeScript module of this folder. The classifier and the verifier are no command's output, so they run from source. */
export async function loadSource(file) {
  const { module } = await runnerImport(path(file), {
    resolve: { alias: { '~tests': path('../tests'), '~': path('../src') } },
  });
  return module;
}
