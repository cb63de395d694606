import { jobAsTask } from '~/platform/jobs/in-worker-process';
import type { JobHandler } from '~/platform/jobs/job';
import type { Task } from '~/platform/workers/task';

const modules = import.meta.glob<Record<string, Task>>('../features/**/*.task.ts', { eager: true });
const jobFiles = import.meta.glob<{ handlers: JobHandler[] }>(['./jobs/*.ts', '!**/*.test.ts']);

/** Every task: those that the features' `*.task.ts` files export. */
export const allTasks: Task[] = Object.values(modules).flatMap((exported) => Object.values(exported));

/** A task or a job by its name. Only the job's own file is loaded, since loading them all would be most of a start. */
export async function findTask(name: string, file?: string): Promise<Task | undefined> {
  const tasks = file ? (await jobFiles[file]?.())?.handlers.map(jobAsTask) : allTasks;
  return tasks?.find((task) => task.name === name);
}
