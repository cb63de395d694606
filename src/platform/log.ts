import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

export type { Logger };

/** Lines that could not be written wait up to this size. Later ones are dropped. */
const MAX_BACKLOG_BYTES = 2 ** 20;

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(level: string): Logger {
  const sink = destination({ fd: 2, sync: true, maxLength: MAX_BACKLOG_BYTES });
  // A log on a full disk must not take the site down with it.
  sink.on('error', () => {});
  // Only a write that fits makes it try the backlog again.
  sink.on('drop', () => sink.write(''));
  return pino(
    { level, base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    sink,
  );
}
