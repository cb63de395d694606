import { fileURLToPath } from 'node:url';
import { withSource } from '../load-source.js';
import { getJson, withSite } from '../site.js';

export const MODEL_DIR = process.env.MODEL_DIR ?? fileURLToPath(new URL('../../.cache/models', import.meta.url));

export const search = (site, q, limit = 5) => getJson(`${site.url}/api/v1/agents?${new URLSearchParams({ q, limit })}`);

const withData = (folder, use) =>
  withSource('./search/site-data.ts', async ({ openSiteData }) => {
    const data = await openSiteData(folder, MODEL_DIR);
    return use(data).finally(data.close);
  });

/**
 * `withSite`, for a site that goes by words until `site.useModel(name)`, which resolves once the running site has
 * embedded its catalogue. The model must be in MODEL_DIR already, where `npm test` leaves the English one.
 */
export function withSiteAndModel(catalogue, work, prepare = (data) => data.chooseModel('off')) {
  const withRunningSite = (site) =>
    withData(site.folder, (data) => {
      const useModel = async (model) => {
        await data.chooseModel(model);
        // Asked once by itself, so that a missing model is an error and not a long wait.
        await data.isEmbedded();
        await site.until(data.isEmbedded, { everyMs: 1000, patienceMs: 3_600_000 });
        await site.until(async () => !(await search(site, 'is the model ready to answer')).provisional);
      };
      return work({ ...site, data, useModel });
    });
  const beforeStart = (folder) => withData(folder, prepare);
  return withSite(catalogue, withRunningSite, { MODEL_DIR }, beforeStart);
}
