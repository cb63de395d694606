import type { Context } from '~/context';
import { findPublicRow } from '~/features/catalog/get-agent';
import { readSetting } from '~/features/settings/settings';
import { siteSetting } from '~/features/settings/site';
import { countOf } from '~/shared/text';
import { hostOf } from '~/shared/url';
import { escapeXml } from '~/shared/xml';
import { accentOnPaper } from './accent';

const WIDTH = 220;
const HEIGHT = 48;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** An SVG for a maker's own site. Its size never changes, so it cannot shift their layout. */
export async function agentBadge(ctx: Context, slug: string, theme: 'light' | 'dark'): Promise<string | undefined> {
  const agent = await findPublicRow(ctx, slug);
  if (!agent) return undefined;
  const site = await readSetting(ctx, siteSetting);
  const { drawable, lettering, widthOf, wrap } = await import('./social/lettering');

  const { paper, border, ink, muted } =
    theme === 'dark'
      ? { paper: '#1b1f1d', border: '#3a413d', ink: '#f2f1ec', muted: '#b0b6b1' }
      : { paper: '#ffffff', border: '#dedcd5', ink: '#1b1f1d', muted: '#565d59' };
  const nameStyle = { size: 16, weight: 650, x: 48, y: 37, fill: ink };
  const votesStyle = { size: 12, weight: 650, y: 36, fill: ink };
  // A badge that says "0" is one that nobody would put up.
  const votes = agent.upvotes > 0 ? compact.format(agent.upvotes) : '';
  const [name = ''] = wrap(drawable(site.name) || hostOf(ctx.config.siteUrl), nameStyle, votes ? 120 : 160, 1);
  const title = `${agent.name} is listed on ${site.name}${votes && ` with ${countOf(agent.upvotes, 'upvote')}`}`;

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x=".5" y=".5" width="${WIDTH - 1}" height="${HEIGHT - 1}" rx="10" fill="${paper}" stroke="${border}"/>`,
    `<rect x="10" y="10" width="28" height="28" rx="7" fill="${accentOnPaper(site.accent)}"/>`,
    '<path d="m17.5 24.5 4.5 4.5 9-10" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>',
    lettering('Listed on', { size: 11, weight: 400, x: 48, y: 19, fill: muted }),
    lettering(name, nameStyle),
    votes && `<path d="m194 13 6 8h-12z" fill="${muted}"/>`,
    votes && lettering(votes, { ...votesStyle, x: 194 - widthOf(votes, votesStyle) / 2 }),
    '</svg>\n',
  ].join('');
}
