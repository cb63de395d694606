import { problem, problemFor } from '~/http/problem';
import { guardAdmin } from './guard-admin';
import { type Api, createApi } from './operation';

const modules = import.meta.glob<{ routes: Api }>(['./routes/*.ts', '!**/*.test.ts'], { eager: true });

/** Everything under `/api/v1`. */
export const api: Api = createApi();

api.use('/admin/*', guardAdmin);
for (const { routes } of Object.values(modules)) api.route('/', routes);
api.all('*', (c) => problem(404, 'not_found', `There is no ${c.req.method} ${c.req.path} in this API.`));
api.onError((error, c) => problemFor(error, c.env.log));
