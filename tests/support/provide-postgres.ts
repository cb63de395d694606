import { startPostgres } from './postgres';

export default async function providePostgres(project) {
  const server = await startPostgres();
  project.provide('postgresUrl', server.url);
  return server.stop;
}
