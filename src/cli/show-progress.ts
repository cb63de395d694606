import { SECOND } from '~/shared/lib/time';

type Show = (text: string) => void;

const LOG_EVERY_MS = 2 * SECOND;

/**
 * Shows how far a command has got, on one line of a terminal. Elsewhere it is silent, so that logs stay short, or with
 * `logs` writes a line every few seconds.
 */
export async function withProgress<Result>(
  work: (show: Show) => Promise<Result>,
  { logs = false } = {},
): Promise<Result> {
  if (!process.stderr.isTTY) return work(logs ? logLines() : () => {});
  const show = rewriteOneLine();
  return work(show).finally(() => show(''));
}

function rewriteOneLine(): Show {
  const { stderr } = process;
  let shown = '';
  return (text) => {
    if (text === shown) return;
    shown = text;
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  };
}

function logLines(): Show {
  let loggedAt = Number.NEGATIVE_INFINITY;
  return (text) => {
    if (!text || performance.now() - loggedAt < LOG_EVERY_MS) return;
    loggedAt = performance.now();
    process.stderr.write(`${text}\n`);
  };
}
