import { pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';

// A body that lacks only its closing bytes is still read, as browsers do.
const unzip = (): Transform => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
const DECOMPRESSORS = new Map([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', (): Transform => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

/** Decompresses as it reads, and stops at the limit: a small download can unpack to gigabytes. */
export async function readBody(
  source: Readable,
  contentEncoding: string | null,
  maxBytes: number,
): Promise<{ bytes: Buffer; complete: boolean }> {
  const decompressor = DECOMPRESSORS.get(contentEncoding?.trim().toLowerCase() ?? '');
  // A failure of either stream reaches the loop below.
  const stream = decompressor ? pipeline(source, decompressor(), () => {}) : source;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) return { bytes: Buffer.concat(chunks, maxBytes), complete: false };
  }
  return { bytes: Buffer.concat(chunks), complete: true };
}
