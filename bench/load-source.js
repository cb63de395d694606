import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** A TypeScript module, by its path from this folder, for what no command offers, such as the classifier and the verifier. */
export async function loadSource(file) {
  const { module } = await runnerImport(path(file), {
    resolve: { alias: { '~tests': path('../tests'), '~': path('../src') } },
  });
  return module;
}
