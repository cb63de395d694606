import type { Context } from '~/context';
import { ownerAddress } from '~/features/auth/owner-address';
import { type Mail, queueMail } from './queue-mail';

/** Before set-up there is no owner to tell; they find what came in on the admin pages. */
export async function mailOwner(ctx: Context, mail: Omit<Mail, 'to'>): Promise<void> {
  const to = await ownerAddress(ctx);
  if (to) await queueMail(ctx, { ...mail, to });
}
