import type { JobHandler } from '~/platform/jobs/job';

const modules = import.meta.glob<{ handlers: JobHandler[] }>(['./jobs/*.ts', '!**/*.test.ts'], { eager: true });

/** Every job and schedule: those that the files in `jobs/` export. Each notes its file, for `findTask`. */
export const allHandlers: JobHandler[] = Object.entries(modules).flatMap(([file, { handlers }]) =>
  handlers.map((handler) => ({ ...handler, limits: { ...handler.limits, file } })),
);
