import { AppError, type ErrorCode, type ErrorDetails, messageOf } from '~/shared/lib/errors';
import type { Config } from '../config';
import { expectedFailure } from '../failure';

export interface WatchdogLimits {
  parentPid: number;
  memoryLimitBytes: number;
  /** How long the main thread may go without a turn of its event loop. */
  stuckAfterMs: number;
}

export type MessageToWorker =
  | { type: 'start'; config: Config; limits: WatchdogLimits }
  | { type: 'run'; id: number; name: string; file: string | undefined; input: unknown }
  | { type: 'abort'; id: number; reason: string }
  | { type: 'reserved'; reservation: number }
  | { type: 'stop' };

export type MessageFromWorker =
  | { type: 'result'; id: number; result: unknown; memoryBytes: number }
  | { type: 'error'; id: number; error: PackedError; memoryBytes: number }
  | { type: 'reserve'; id: number; reservation: number }
  | { type: 'release'; reservation: number };

/** The watchdog writes why it kills its process to this file descriptor, which works while the main thread is stuck. */
export const WATCHDOG_FD = 3;

interface PackedError {
  message: string;
  stack: string | undefined;
  expected?: { code: ErrorCode; details: ErrorDetails };
}

/** Copying an error between processes would keep only its message. */
export function packError(error: unknown): PackedError {
  const stack = error instanceof Error ? error.stack : undefined;
  const failure = expectedFailure(error);
  if (!failure) return { message: messageOf(error), stack };
  const cause = failure.cause === undefined ? undefined : new Error(messageOf(failure.cause));
  return { message: failure.message, stack, expected: { code: failure.code, details: { ...failure.details, cause } } };
}

export function unpackError({ message, stack, expected }: PackedError): Error {
  const error = expected ? new AppError(expected.code, message, expected.details) : new Error(message);
  return Object.assign(error, stack && { stack });
}
