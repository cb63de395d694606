const DEFAULT_ACCENT = '#17705a';

/** The brightest that a colour can be and still have 4.5:1 contrast with off-white. */
const MAX_LUMINANCE = 0.15;

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The owner's accent for pictures, where no stylesheet can set its lightness: darkened until it is readable. */
export function accentOnPaper(accent: string): string {
  const channels = [...Buffer.from((accent || DEFAULT_ACCENT).slice(1), 'hex')];
  const factor = Math.min(1, (MAX_LUMINANCE / luminance(channels)) ** (1 / 2.2));
  return `#${Buffer.from(channels.map((channel) => Math.floor(channel * factor))).toString('hex')}`;
}
