import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ImportRow } from '~/db/tables/transfer';
import type { Context } from '~/platform/context';
import { AppError } from '~/shared/lib/errors';
import { type ImportFile, refuseOversize } from './import-file';

const CHUNK_BYTES = 512 * 1024;
const PIECE_BYTES = 64 * 1024;

/** Stores an upload as it arrives, holding one chunk at a time, and returns its size. */
export async function storeFile(ctx: Context, import_id: string, content: AsyncIterable<Uint8Array>): Promise<number> {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  let size = 0;
  const save = (length: number): Promise<unknown> =>
    ctx.db
      .insertInto('import_chunks')
      .values({ import_id, position: (size - length) / CHUNK_BYTES, bytes: chunk.subarray(0, length) })
      .execute();

  for await (let rest of content) {
    refuseOversize(size + rest.length);
    while (rest.length > 0) {
      const part = rest.subarray(0, CHUNK_BYTES - (size % CHUNK_BYTES));
      chunk.set(part, size % CHUNK_BYTES);
      size += part.length;
      rest = rest.subarray(part.length);
      if (size % CHUNK_BYTES === 0) await save(CHUNK_BYTES);
    }
  }
  if (size % CHUNK_BYTES > 0) await save(size % CHUNK_BYTES);
  return size;
}

export function storedFile(ctx: Context, { id, file_name, size }: ImportRow): ImportFile {
  // A workbook's directory is read in many small ranges of the same chunk.
  let last: { position: number; bytes: Buffer } | undefined;

  async function chunkAt(position: number): Promise<Buffer> {
    if (last?.position === position) return last.bytes;
    const row = await ctx.db
      .selectFrom('import_chunks')
      .select(['position', 'bytes'])
      .where('import_id', '=', id)
      .where('position', '=', position)
      .executeTakeFirst();
    if (!row) throw new AppError('not_found', 'The uploaded file is no longer stored. Upload it again.');
    last = row;
    return row.bytes;
  }

  return {
    name: file_name,
    size,
    async *read(start = 0, end = size) {
      for (let at = start; at < end; ) {
        const offset = at % CHUNK_BYTES;
        const length = Math.min(PIECE_BYTES, CHUNK_BYTES - offset, end - at);
        yield (await chunkAt((at - offset) / CHUNK_BYTES)).subarray(offset, offset + length);
        at += length;
        await letOthersRun();
      }
    },
  };
}

/** A few chunks to a statement, since freeing 200 MB at once would hold up other writers. */
export async function deleteStoredFile(ctx: Context, id: string): Promise<void> {
  const some = ctx.db.selectFrom('import_chunks').select('position').where('import_id', '=', id).limit(16);
  const deletion = ctx.db.deleteFrom('import_chunks').where('import_id', '=', id).where('position', 'in', some);
  while ((await deletion.executeTakeFirst()).numDeletedRows > 0n) await letOthersRun();
}
