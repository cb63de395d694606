import type { ReactNode } from 'react';
import { DAY, HOUR, MINUTE } from '~/shared/time';

type Moment = string | Date;

const FORMATS = {
  long: new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' }),
  medium: new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' }),
  day: new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' }),
};

const RELATIVE = new Intl.RelativeTimeFormat('en-US');
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** In UTC, so that the server and every browser write the same text. */
export const formatDate = (at: Moment, format: keyof typeof FORMATS = 'medium'): string =>
  FORMATS[format].format(new Date(at));

export const formatDateTime = (at: Moment): string =>
  `${formatDate(at)}, ${new Date(at).toISOString().slice(11, 16)} UTC`;

export function DateText({ at, format }: { at: Moment; format?: keyof typeof FORMATS }): ReactNode {
  return <time dateTime={new Date(at).toISOString()}>{formatDate(at, format)}</time>;
}

/** "3 hours ago" or "in 2 days", with the exact time on hover. */
export function RelativeTime({ at }: { at: Moment }): ReactNode {
  const moment = new Date(at);
  const distance = moment.getTime() - Date.now();
  const [unit, length] = UNITS.find(([, size]) => Math.abs(distance) >= size) ?? [];
  return (
    <time
      dateTime={moment.toISOString()}
      title={formatDateTime(moment)}
      suppressHydrationWarning
      className="whitespace-nowrap"
    >
      {unit && length ? RELATIVE.format(Math.trunc(distance / length), unit) : 'just now'}
    </time>
  );
}
