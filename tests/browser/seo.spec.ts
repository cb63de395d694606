import { parseAtomFeed } from 'feedsmith';
import robotsParser from 'robots-parser';
import { expect, test } from '../support/browser';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const HOSTILE = '<b>Bold</b> & "quoted" ]]> [link](x)';

const AGENTS = [
  {
    name: HOSTILE,
    slug: 'hostile',
    description: 'One\u000b\u001b line\uffff.\n\n## <script>two</script>',
    tags: ['R&D'],
  },
  { name: 'Scribe', slug: 'scribe', description: 'Writes.', tags: ['Writing', 'R&D'] },
  { name: 'Tester', slug: 'tester', description: 'Tests.', tags: ['R&D'] },
  { name: 'Secret pending', slug: 'secret-pending', status: 'pending', tags: ['Writing', 'Secret tag'] },
  { name: 'Secret rejected', slug: 'secret-rejected', status: 'rejected', tags: ['Writing'] },
];

const XML_FILES = [
  '/feed.xml',
  '/blog/feed.xml',
  '/category/writing/feed.xml',
  '/category/r-d/feed.xml',
  '/sitemap.xml',
  '/sitemaps/pages.xml',
  '/sitemaps/agents-1.xml',
  '/sitemaps/categories-1.xml',
  '/badge/hostile.svg',
];

test("files for programs are well formed, keep users' text as text and name only public agents @postgres", async ({
  page,
  site,
  request,
}) => {
  await site.addAgents(AGENTS);
  const read = async (path) => (await request.get(path, { failOnStatusCode: true })).text();

  for (const path of XML_FILES) {
    const xml = await read(path);
    const intruders = await page.evaluate(
      (source) =>
        new DOMParser().parseFromString(source, 'application/xml').querySelectorAll('parsererror, b, script').length,
      xml,
    );
    expect(intruders, path).toBe(0);
    expect(xml, path).not.toMatch(/secret/i);
  }

  const titles = async (path) => parseAtomFeed(await read(path)).entries?.map(({ title }) => title.value) ?? [];
  expect((await titles('/feed.xml')).sort()).toEqual([HOSTILE, 'Scribe', 'Tester']);
  expect(await titles('/category/Writing/feed.xml')).toEqual(['Scribe']);
  expect(await titles('/category/secret-tag/feed.xml')).toEqual([]);
  expect(await titles('/blog/feed.xml')).toHaveLength(3);
  expect(await read('/sitemaps/agents-1.xml')).toContain(`<loc>${site.url}/agents/scribe</loc>`);

  const guide = await read('/llms.txt');
  expect(guide).toContain(
    String.raw`- [\<b\>Bold\</b\> \& "quoted" \]\]\> \[link\](x)](${site.url}/agents/hostile): One line`,
  );
  expect(guide.match(/^#.*/gm)).toEqual([
    '# Rollcall',
    '## Search the directory',
    '## Categories',
    '## Popular agents',
    '## Optional',
  ]);
  expect(guide).not.toMatch(/secret/i);

  expect((await request.get('/og/agents/hostile.png')).headers()['content-type']).toBe('image/png');
  for (const slug of ['secret-pending', 'secret-rejected', 'unknown', '%00']) {
    for (const path of [
      `/og/agents/${slug}.png`,
      `/og/posts/${slug}.png`,
      `/badge/${slug}.svg`,
      `/sitemaps/${slug}.xml`,
    ]) {
      expect((await request.get(path)).status(), path).toBe(404);
    }
  }

  const robots = robotsParser(`${site.url}/robots.txt`, await read('/robots.txt'));
  expect(robots.getSitemaps()).toEqual([`${site.url}/sitemap.xml`]);
  expect(['/agents/scribe', '/go/scribe'].map((path) => robots.isAllowed(site.url + path))).toEqual([true, false]);
});
