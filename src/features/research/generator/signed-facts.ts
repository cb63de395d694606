import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { ReviewNotes } from '~/shared/domain/catalog/agent';
import type { Facts } from '~/shared/domain/catalog/facts';
import { AppError } from '~/shared/lib/errors';

/** What "Fill from URL" verified, on its way through a form. */
export interface SignedFacts {
  run_url: string;
  facts: Facts;
  review_notes: ReviewNotes;
}

const PURPOSE = 'filled receipts';

export function signFacts(ctx: Context, receipts: SignedFacts): string {
  const body = Buffer.from(JSON.stringify(receipts)).toString('base64url');
  return `${body}.${ctx.secrets.sign(PURPOSE, body)}`;
}

/** Only this server can have written what this returns, so a receipt cannot be typed in. */
export function readSignedFacts(ctx: Context, admin: Admin, signed: string): SignedFacts {
  requirePermission(admin, 'content.write');
  const [body = '', signature = ''] = signed.split('.');
  if (!ctx.secrets.verify(PURPOSE, body, signature)) {
    throw new AppError('invalid', 'The filled facts are not as this site read them. Use “Fill from URL” again.');
  }
  return JSON.parse(Buffer.from(body, 'base64url').toString()) as SignedFacts;
}
