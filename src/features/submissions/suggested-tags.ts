import type { Context } from '~/context';
import { listTags } from '~/features/search/list-tags';

const SUGGESTIONS = 5;

export async function suggestedTags(ctx: Context): Promise<string[]> {
  return (await listTags(ctx)).slice(0, SUGGESTIONS).map(({ name }) => name);
}
