import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { type StoredReply, storeReply } from './stored-reply';

/** Finds the built files by their path. Only what the folder held at the start can be served, each read once. */
export function assetsIn(folder: string, headers: Record<string, string>): (path: string) => StoredReply | undefined {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => /\.\w+$/.test(name) && !name.startsWith('.'),
  );
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, '/')}`, join(folder, name)]));
  const replies = new Map<string, StoredReply>();

  return (path) => {
    const file = files.get(path);
    if (file && !replies.has(path)) {
      const caching = path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'public, max-age=3600';
      const type = getMimeType(file) ?? 'application/octet-stream';
      replies.set(path, storeReply(readFileSync(file), { ...headers, 'content-type': type, 'cache-control': caching }));
    }
    return replies.get(path);
  };
}
