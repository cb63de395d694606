import type { DataStrategyResult, MiddlewareFunction } from 'react-router';

/** Marks the owner's analytics script in a page. */
export const ANALYTICS_MARK = 'data-analytics';

/** A script stays loaded as the router moves on, so a private page is opened as a new document, which has none. */
export const leaveAnalytics: MiddlewareFunction<Record<string, DataStrategyResult>> = async ({
  request,
  url,
  params,
}) => {
  // A claim's page gets its key in the query.
  const isPrivate = 'token' in params || /^\/(admin|trigger-generation|agents\/[^/]+\/claim)\b/.test(url.pathname);
  if (!isPrivate || request.method !== 'GET' || !document.querySelector(`script[${ANALYTICS_MARK}]`)) return;
  location.assign(url);
  // The router must not go on to put the address where the script would see it.
  await new Promise(() => {});
};
