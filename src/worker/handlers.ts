import type { JobHandler } from '~/platform/jobs/job';

const modules = import.meta.glob<{ handlers: JobHandler[] }>(['./jobs/*.ts', '!**/*.test.ts'], { eager: true });

/** Every job and schedule: those that the files in `jobs/` export. */
export const allHandlers: JobHandler[] = Object.values(modules).flatMap(({ handlers }) => handlers);
