const TRACKING_PARAMETER =
  /^(utm_.*|mc_[ce]id|_hs(enc|mi)|_ga|_gl|(fb|g|d|ms|tt|tw|y)clid|[gw]braid|gad_.*|igshid|ref|ref_(src|url|code|id)|referr?(er|al)(_?code)?|via|fpr|fp_ref|aff(iliate)?(_?(id|code))?|rfsn|tap_[as]|irclickid|ps_(xid|partner_key)|gspk|gsxid|lmref|sca_ref)$/i;

const CODE_HOSTS = new Set(['github.com', 'gitlab.com', 'codeberg.org', 'bitbucket.org']);

/** The parsed address where it is an absolute http(s) URL, else null. */
export function parseHttpUrl(text: string): URL | null {
  const trimmed = text.trim();
  if (!/^https?:\/\/[^\s/\\]/i.test(trimmed) || !URL.canParse(trimmed)) return null;
  return new URL(trimmed);
}

/** The host as people say it: "example.com" for "https://www.example.com/a". */
export const hostOf = (url: string): string => parseHttpUrl(url)?.hostname.replace(/^www\./, '') ?? '';

/** Removes campaign and referral parameters and leaves the rest of the address as it was written. */
export function stripTracking(url: string): string {
  const [, base = url, query, fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(url) ?? [];
  if (query === undefined) return url;
  const kept = query.split('&').filter((pair) => pair && !TRACKING_PARAMETER.test(pair.split('=')[0] ?? ''));
  return `${base}${kept.length > 0 ? `?${kept.join('&')}` : ''}${fragment}`;
}

/**
 * What two spellings of one address have in common, for finding duplicates. The path counts, so that two
 * repositories on one code host stay two products; a fragment counts only where it is an application's route.
 */
export function urlKey(text: string): string | null {
  const url = parseHttpUrl(stripTracking(text.trim()));
  if (!url) return null;
  const host = url.host.replace(/^www\./, '').replace(/\.$/, '');
  let path = url.pathname
    .replace(/\/index\.(html?|php)$/i, '')
    .replace(/\/{2,}/g, '/')
    .replace(/\/$/, '');
  if (CODE_HOSTS.has(host)) {
    path = path.toLowerCase().replace(/(\.git|\/tree\/(main|master))$/, '');
    url.searchParams.delete('tab');
  }
  url.searchParams.sort();
  const route = /^#!?\/./.test(url.hash) ? url.hash : '';
  return `${host}${path}${url.search}${route}`;
}
