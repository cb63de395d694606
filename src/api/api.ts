import { problem, problemFor } from '~/http/problem';
import { guardAdmin } from './guard-admin';
import { describeApi, type OpenApiDocument } from './openapi';
import { type Api, createApi } from './operation';
import { publicReads } from './public-reads';

const modules = import.meta.glob<{ routes: Api }>(['./routes/*.ts', '!**/*.test.ts'], { eager: true });

/** Everything under `/api/v1`. */
export const api: Api = createApi();

api.use('/admin/*', guardAdmin);
api.use(publicReads);
for (const { routes } of Object.values(modules)) api.route('/', routes);
api.get('/openapi.json', (c) => c.json(apiDocument() as object));
api.all('*', (c) => problem(404, 'not_found', `There is no ${c.req.method} ${c.req.path} in this API.`));
api.onError((error, c) => problemFor(error, c.env.log));

let document: OpenApiDocument | undefined;

export function apiDocument(): OpenApiDocument {
  document ??= describeApi(api);
  return document;
}
