import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Context } from '~/platform/context';

/** Where kept backups live. */
export interface BackupStore {
  /** Null where it is the database. */
  folder: string | null;
  list(): Promise<{ name: string; bytes: number }[]>;
  /** Takes a finished file. */
  put(name: string, path: string): Promise<void>;
  read(name: string): AsyncIterable<Buffer>;
  remove(name: string): Promise<void>;
}

const PART_BYTES = 1024 * 1024;

/** Instances on PostgreSQL share no disk, so the database is the only place where all of them can find a backup. */
export const backupStoreOf = (ctx: Context): BackupStore =>
  ctx.engine.name === 'sqlite' ? folderStore(join(ctx.config.dataDir, 'backups')) : databaseStore(ctx);

function folderStore(folder: string): BackupStore {
  const ensureFolder = (): Promise<unknown> => mkdir(folder, { recursive: true, mode: 0o700 });
  return {
    folder,
    async list() {
      await ensureFolder();
      const names = await readdir(folder);
      return Promise.all(names.map(async (name) => ({ name, bytes: (await stat(join(folder, name))).size })));
    },
    async put(name, path) {
      await ensureFolder();
      await rename(path, join(folder, name));
    },
    read: (name) => createReadStream(join(folder, name)),
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

function databaseStore({ db, transact }: Context): BackupStore {
  async function remove(name: string): Promise<void> {
    await db.deleteFrom('backup_parts').where('name', '=', name).execute();
  }
  return {
    folder: null,
    list: () =>
      db
        .selectFrom('backup_parts')
        .select(['name', sql<number>`sum(length(bytes))`.as('bytes')])
        .groupBy('name')
        .execute(),
    put: (name, path) =>
      transact(async () => {
        await remove(name);
        let position = 0;
        for await (const bytes of createReadStream(path, { highWaterMark: PART_BYTES })) {
          await db.insertInto('backup_parts').values({ name, position: position++, bytes }).execute();
        }
      }),
    async *read(name) {
      const parts = db.selectFrom('backup_parts').select('bytes').where('name', '=', name);
      for (let position = 0; ; position++) {
        const part = await parts.where('position', '=', position).executeTakeFirst();
        if (!part) return;
        yield part.bytes;
      }
    },
    remove,
  };
}
