import type { CommentRow } from '~/db/tables/catalog';
import type { Proof } from '~/features/audience/spam/proof-of-work';
import { screenForSpam } from '~/features/audience/spam/screen-for-spam';
import { getPublicAgent, getPublicRow } from '~/features/catalog/agents/get-agent';
import { readSetting } from '~/features/site/settings/settings';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { consumeRateLimit } from '~/platform/rate-limit';
import type { NewComment, PublicComment } from '~/shared/domain/audience/feedback-schemas';
import { before, MINUTE } from '~/shared/lib/time';
import { recordCommentEvents } from './comment-events';
import { commentsSetting } from './comment-settings';
import { toPublicComment } from './list-comments';

const LINK = /https?:\/\/|\bwww\.|\w\.(com|net|org|io|ai|co|app|dev|xyz|info|biz|ru|cn|top|ly|me)\b/i;

const REPEAT_WITHIN_MS = 10 * MINUTE;

export interface AddedComment extends PublicComment {
  /** It waits for an administrator before anybody sees it. */
  held: boolean;
}

interface PostedComment extends NewComment {
  slug: string;
  address: string;
  proof?: Proof;
}

/** As `addComment`, but a form that is sent twice, by a second tap or after a lost reply, makes one comment. */
export function addCommentOnce(ctx: Context, posted: PostedComment): Promise<AddedComment> {
  return ctx.transact(async () => {
    const agent = await getPublicRow(ctx, posted.slug, { lock: true });
    const earlier = await ctx.db
      .selectFrom('comments')
      .selectAll()
      .where('agent_id', '=', agent.id)
      .where('created_at', '>', before(ctx.now(), REPEAT_WITHIN_MS))
      .where('user_name', '=', posted.user_name)
      .where('content', '=', posted.content)
      .where('state', '!=', 'hidden')
      .executeTakeFirst();
    return earlier ? { ...toPublicComment(earlier), held: earlier.state === 'held' } : addComment(ctx, posted);
  });
}

export async function addComment(
  ctx: Context,
  { slug, address, proof, user_name, content }: PostedComment,
): Promise<AddedComment> {
  const isHeldLink = (await readSetting(ctx, commentsSetting)).hold_links && LINK.test(`${user_name} ${content}`);
  const message = 'You are commenting too quickly. Please try again in a few minutes.';

  return ctx.transact(async () => {
    const agent = await getPublicAgent(ctx, slug);
    const limit = ctx.config.limits.commentsPerTenMinutes;
    await consumeRateLimit(ctx, { name: 'comments', allowed: limit, windowMs: 10 * MINUTE, message }, address);
    const held_for = await screenForSpam(ctx, {
      kind: 'comment',
      address,
      proof,
      text: content,
      about: agent.id,
      limit,
    });
    const held = isHeldLink || held_for !== null;
    const row: CommentRow = {
      id: newId(),
      agent_id: agent.id,
      user_name,
      content,
      state: held ? 'held' : 'visible',
      held_for,
      created_at: ctx.now(),
    };
    await ctx.db.insertInto('comments').values(row).execute();
    await recordCommentEvents(ctx, 'comment.created', [row]);
    await recordChange(ctx, 'activity', [agent.id]);
    return { ...toPublicComment(row), held };
  });
}
