import type { Context } from '~/context';
import { recordAudit } from '~/features/audit/record-audit';
import type { Admin } from '~/features/auth/admin';
import { eraseClaims } from '~/features/claims/erase-claims';
import { eraseMessages } from '~/features/contact/inbox';
import { eraseMail } from '~/features/mail/forget-mail';
import { eraseSubscriber } from '~/features/newsletter/subscribers';
import { eraseSubmitter } from '~/features/submissions/erase-submitter';

export type Erased = Record<'subscriptions' | 'messages' | 'entries' | 'claims' | 'mails', number>;

/** Removes all that is stored about a visitor's email address. The audit log gets the counts, and not the address. */
export function eraseAddress(ctx: Context, admin: Admin, email: string): Promise<Erased> {
  return ctx.transact(async () => {
    const erased = {
      entries: await eraseSubmitter(ctx, email),
      claims: await eraseClaims(ctx, email),
      subscriptions: await eraseSubscriber(ctx, email),
      messages: await eraseMessages(ctx, email),
      mails: await eraseMail(ctx, email),
    };
    await recordAudit(ctx, admin, { action: 'address.erase', summary: 'Erased an email address', details: erased });
    return erased;
  });
}
