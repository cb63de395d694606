import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { consumeRateLimit, type RateLimit } from '~/platform/rate-limit';
import { runTask } from '~/platform/workers/task';
import type { FilledEntry } from '~/shared/domain/research/generator';
import { AppError } from '~/shared/lib/errors';
import { HOUR, MINUTE } from '~/shared/lib/time';
import { readEntryTask, skimEntryTask } from './read-entry.task';

const PER_VISITOR: RateLimit = {
  name: 'fill from url',
  allowed: 10,
  windowMs: HOUR,
  message: 'You have filled from several addresses already. Please type the details, or try again later.',
};
/** So that a crowd of addresses cannot make a crawler of the site. */
const ALL_VISITORS: RateLimit = {
  name: 'fill from url, all visitors',
  allowed: 60,
  windowMs: 10 * MINUTE,
  message: 'Many people are filling from addresses just now. Please type the details, or try again later.',
};

/** Reads the one page and never calls the model. */
export async function fillForVisitor(ctx: Context, url: string, address: string): Promise<FilledEntry> {
  if (!(await mayFetchForEntries(ctx))) {
    throw new AppError('forbidden', 'This site does not fetch pages for visitors. Please type the details.');
  }
  await ctx.transact(async () => {
    await consumeRateLimit(ctx, PER_VISITOR, address);
    await consumeRateLimit(ctx, ALL_VISITORS, '');
  });
  return runTask(ctx, skimEntryTask, url);
}

export async function fillForAdmin(ctx: Context, admin: Admin, url: string): Promise<FilledEntry> {
  requirePermission(admin, 'content.write');
  return runTask(ctx, readEntryTask, url);
}
