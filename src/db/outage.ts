import { AppError, messageOf, systemCodeOf } from '~/shared/errors';

const CAUSES: [code: RegExp, message: string][] = [
  [/^(SQLITE_FULL|ENOSPC|53100)/, 'The disk is full, so nothing can be saved.'],
  [/^(SQLITE_READONLY|EROFS|25006)/, 'The database is read-only, so nothing can be saved.'],
  [/^SQLITE_(IOERR|CANTOPEN)/, 'The disk refused a read or write. It may be full or read-only.'],
  [/^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|08|57P0|53300)/, 'The database cannot be reached.'],
];

const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Tells a database that is away or out of room from a bug, so that the reply can name the cause and invite a retry. */
export function asOutage(error: unknown): AppError | null {
  const code = LOST_CONNECTION.test(messageOf(error)) ? 'ECONNRESET' : systemCodeOf(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  return cause ? new AppError('unavailable', cause[1], { retryAfterSeconds: 5, cause: error }) : null;
}
