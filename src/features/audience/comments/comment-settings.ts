import { z } from 'zod';
import type { Setting } from '~/features/site/settings/settings';

const schema = z.object({
  /** A new comment that contains a link waits for an administrator. */
  hold_links: z.boolean().default(false),
});

export const commentsSetting: Setting<z.output<typeof schema>> = {
  name: 'comments',
  label: 'comment moderation',
  subject: 'comments',
  schema,
};
