import { changesFeed } from '~/web/changes-feed.server';
import { sharePage, visitOf } from '~/web/visit.server';
import type { Route } from './+types/[changes.xml]';

export function loader(args: Route.LoaderArgs): Promise<Response> {
  sharePage(args);
  return changesFeed(visitOf(args).ctx);
}
