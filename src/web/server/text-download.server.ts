import { Readable } from 'node:stream';

const TYPES = { csv: 'text/csv; charset=utf-8', json: 'application/json' };

/** A file to save. One that comes in pieces is written only as fast as the browser takes it. */
export function textDownload(name: string, type: keyof typeof TYPES, text: string | AsyncIterable<string>): Response {
  const body =
    typeof text === 'string' ? text : (Readable.toWeb(Readable.from(text, { objectMode: false })) as ReadableStream);
  return new Response(body, {
    headers: { 'Content-Type': TYPES[type], 'Content-Disposition': `attachment; filename="${name}.${type}"` },
  });
}
