export const PERIODS = [7, 30, 90, 365];

/** The number of days that a report's address asks for. */
export const periodIn = (query: URLSearchParams): number =>
  PERIODS.find((days) => String(days) === query.get('days')) ?? 30;
