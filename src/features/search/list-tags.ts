import type { Context } from '~/context';
import type { Tag } from '~/shared/agent-query';
import { tagSlug } from '~/shared/slug';
import { currentDirectory } from './current-directory';
import { type Directory, tagName } from './directory';
import { tallyOfShelf } from './shelf';
import { rankedTags, type Tally } from './tally';

const tallyOfAll = ({ whole, listings }: Directory): Tally => tallyOfShelf(whole.newest, listings);

function tagOf(directory: Directory, slug: string): Tag | undefined {
  const name = tagName(directory, slug);
  return name === undefined ? undefined : { name, slug, count: tallyOfAll(directory).tags.get(slug) ?? 0 };
}

/** The tags of listed agents, most used first. The same list is given until a tag changes. */
export async function listTags(ctx: Context): Promise<readonly Tag[]> {
  const directory = await currentDirectory(ctx);
  directory.tags ??= rankedTags(tallyOfAll(directory)).flatMap((slug) => tagOf(directory, slug) ?? []);
  return directory.tags;
}

export async function findTag(ctx: Context, spelling: string): Promise<Tag | undefined> {
  return tagOf(await currentDirectory(ctx), tagSlug(spelling));
}
