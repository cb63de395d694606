import { Writable } from 'node:stream';
import type { ReactNode } from 'react';
// This entry hands over text as it is, where the one for Node encodes each of a page's many pieces by itself. The HTML
// is the same. It calls Bun itself only for React's server functions, which Rollcall does not use. React does not
// promise that it runs on Node, so react-dom's version is pinned, and this file's tests must pass before it moves.
import { renderToPipeableStream } from 'react-dom/server.bun';

/** Renders to one string. Unlike `renderToString` it waits for what suspends, as the router's data does. */
export function renderWhole(page: ReactNode, nonce: string): Promise<string> {
  return new Promise((resolve, reject) => {
    let html = '';
    const collector = new Writable({
      decodeStrings: false,
      write(piece: string, _encoding, next) {
        html += piece;
        next();
      },
      final: () => resolve(html),
    });
    const { pipe } = renderToPipeableStream(page, {
      nonce,
      // Otherwise React sends a large part out of place, with a script that moves it in.
      progressiveChunkSize: Number.POSITIVE_INFINITY,
      onAllReady: () => pipe(collector),
      onError: reject,
    });
  });
}
