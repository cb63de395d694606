import { DomUtils, parseDocument } from 'htmlparser2';

/** Filters combine without end, so a page is opened with each set of parameter names only this often. */
const VISITS_PER_SHAPE = 2;

/** Pages that differ only in their agent or tag are opened for this many. `.ci/run --full` opens all. */
const VISITS_PER_REPEATED_PAGE = process.env.FULL_RUN ? Number.POSITIVE_INFINITY : 10;
const REPEATED_PAGES = [
  ...['changes.xml', 'report', 'claim'].map((page) => new RegExp(`^/agents/[^/]+/${page}$`)),
  ...[/^\/admin\/agents\/[\da-f-]{36}$/, /^\/admin\/(comments\?agent|agents\?tag)=[^&]*$/],
];

function shapeOf({ pathname, searchParams }) {
  // So do agents: any two have a comparison, and each of those a social image that has to be drawn.
  const landing = /^(\/og)?\/(alternatives|compare)\//.exec(pathname);
  if (landing) return landing[0];
  const names = [...new Set(searchParams.keys())].sort();
  // Single parameters are mostly tabs, each of which is a page of its own.
  return names.length === 1 && !pathname.startsWith('/compare') && pathname.startsWith('/admin')
    ? `${pathname}?${searchParams}`
    : `${pathname}?${names.length > 2 ? 'many' : names}`;
}

/**
 * Follows every link within a site, by GET, and lists those that lead nowhere. It never leaves the site: other
 * hosts and `/go/…` are not asked for, and each redirect is checked before it is followed.
 */
export async function crawl(origin, starts, { headers = {}, known = [] } = {}) {
  const pages = new Map();
  const dead = [];
  const fragments = [];
  const outbound = new Set();
  const seen = new Set(known);
  const shapes = new Map();
  const queue = [];

  function add(href, from) {
    const url = new URL(href, origin + from);
    if (url.origin !== origin) return;
    const path = url.pathname + url.search;
    if (url.pathname.startsWith('/go/')) return void outbound.add(url.pathname);
    if (url.hash) fragments.push({ path, id: decodeURIComponent(url.hash.slice(1)), from });
    const repeated = REPEATED_PAGES.find((pattern) => pattern.test(path));
    const shape = repeated ?? shapeOf(url);
    const visits = shapes.get(shape) ?? 0;
    if (seen.has(path) || visits >= (repeated ? VISITS_PER_REPEATED_PAGE : VISITS_PER_SHAPE)) return;
    seen.add(path);
    shapes.set(shape, visits + 1);
    queue.push({ path, from });
  }

  for (const start of starts) add(start, '/');
  for (const { path, from } of queue) {
    const response = await fetch(origin + path, { headers, redirect: 'manual' });
    const type = response.headers.get('content-type') ?? '';
    const body = await response.text();
    if (response.status >= 400) dead.push(`${path} answers ${response.status}, linked from ${from}`);
    else if (response.status >= 300) add(response.headers.get('location'), path);
    else if (type.startsWith('text/html')) {
      const elements = DomUtils.findAll(() => true, parseDocument(body).children);
      pages.set(path, summarise(elements));
      for (const element of elements) {
        const href = destinationOf(element);
        if (href === '' || href === '#') dead.push(`“${DomUtils.textContent(element)}” on ${path} has no destination`);
        else if (href) add(href, path);
      }
    } else if (/xml|text\/plain/.test(type)) {
      // Sitemaps, feeds, robots.txt and llms.txt name pages by their full address. MCP answers only POST.
      for (const [href] of body.matchAll(/http:\/\/[^\s"<>)&]+/g)) if (!href.endsWith('/mcp')) add(href, path);
    }
  }

  for (const { path, id, from } of fragments) {
    if (pages.has(path) && !pages.get(path).ids.has(id)) dead.push(`${path} has no #${id}, linked from ${from}`);
  }
  return { pages, dead, outbound, visited: seen };
}

function destinationOf({ name, attribs }) {
  if (name === 'a' || name === 'link') return attribs.href;
  if (name === 'img' || name === 'script') return attribs.src;
  return attribs.property === 'og:image' ? attribs.content : undefined;
}

function summarise(elements) {
  const having = (attribute, value) => elements.filter(({ attribs }) => attribs[attribute] === value);
  const first = (attribute, value) => having(attribute, value).find(({ name }) => /^(meta|link)$/.test(name))?.attribs;
  return {
    ids: new Set(elements.map(({ attribs }) => attribs.id)),
    noindex: first('name', 'robots')?.content.includes('noindex') ?? false,
    canonical: first('rel', 'canonical')?.href,
    description: first('name', 'description')?.content,
    image: first('property', 'og:image')?.content,
    jsonLd: having('type', 'application/ld+json').map(DomUtils.textContent),
  };
}
