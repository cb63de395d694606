import { z } from 'zod';
import { httpUrl, line } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { AppError, messageOf } from '~/shared/lib/errors';

const MAX_LINKS = 2000;

export const affiliateLinkSchema = z.object(
  {
    toolName: line('toolName', MAX_LENGTH.name, 'toolName is missing'),
    affiliateUrl: z.string('affiliateUrl is missing').min(1, 'affiliateUrl is missing').pipe(httpUrl('affiliateUrl')),
  },
  'it must be an object with toolName and affiliateUrl',
);

export type AffiliateLink = z.output<typeof affiliateLinkSchema>;

/** Reads the text of the Affiliate Links tab. An error says where it is: by line, or by item. */
export function parseAffiliateLinks(text: string): AffiliateLink[] {
  const items = parseOrLocateMistake(text.trimEnd().replace(/^\uFEFF/, '') || '[]');
  if (!Array.isArray(items)) throw refusal('The text must be a list: it starts with [ and ends with ].');
  if (items.length > MAX_LINKS) throw refusal(`The list can hold at most ${MAX_LINKS} links.`);
  return items.map((item, index) => {
    const parsed = affiliateLinkSchema.safeParse(item);
    if (!parsed.success) throw refusal(`Item ${index + 1}: ${parsed.error.issues[0]?.message}.`);
    return parsed.data;
  });
}

const refusal = (message: string): AppError =>
  new AppError('invalid', message, { title: 'Invalid JSON format for affiliate links', field: 'links' });

function parseOrLocateMistake(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const lines = text.slice(0, firstMistake(text)).split('\n');
    throw refusal(`The mistake is at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}.`);
  }
}

/** The parser's messages do not always give a position, so this finds the longest start that could still become JSON. */
function firstMistake(text: string): number {
  const couldContinue = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length));
      return true;
    } catch (error) {
      const message = messageOf(error);
      return message.startsWith('Unexpected end') || Number(/at position (\d+)/.exec(message)?.[1]) >= length;
    }
  };
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (couldContinue(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
