import { exportSubscribers } from '~/features/publishing/newsletter/subscribers';
import { textDownload } from '~/web/server/text-download.server';
import { adminVisitOf } from '~/web/server/visit.server';
import type { Route } from './+types/newsletter_.subscribers[.]csv';

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { ctx, admin } = adminVisitOf(args);
  return textDownload('subscribers', 'csv', await exportSubscribers(ctx, admin));
}
