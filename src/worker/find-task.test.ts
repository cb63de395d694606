import { expect, test } from 'vitest';
import { jobAsTask } from '~/platform/jobs/in-worker-process';
import { allTasks, findTask } from './find-task';
import { allHandlers } from './handlers';

test('a worker process finds every task and job by a name of its own', async () => {
  const tasks = [...allTasks, ...allHandlers.map(jobAsTask)];
  const names = tasks.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(['images.redraw', 'job mail.deliver']));
  for (const { name, file } of tasks)
    expect(await findTask(name, file)).toMatchObject({ name, run: expect.any(Function) });
});
