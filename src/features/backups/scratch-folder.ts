import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '~/context';

/** Beside SQLite's file, which is on a real disk. With PostgreSQL there may be no data folder. */
export async function inScratchFolder<Result>(
  ctx: Context,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const parent = ctx.engine.name === 'sqlite' ? ctx.config.dataDir : tmpdir();
  const folder = await mkdtemp(join(parent, 'rollcall-scratch-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
