import { findTag } from '~/features/search/list-tags';
import { tagSlug } from '~/shared/slug';
import { agentFeed } from '../../agent-feed.server';
import { missingFile } from '../../published-file.server';
import { visitOf } from '../../visit.server';
import type { Route } from './+types/category.$tag_.feed[.xml]';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const slug = tagSlug(args.params.tag);
  if (!slug) return missingFile();
  // A category that is empty today gets an empty feed, since feed readers give up on one that answers 404.
  const tag = (await findTag(visitOf(args).ctx, slug)) ?? { name: slug, slug, count: 0 };
  return agentFeed(args, tag);
}
