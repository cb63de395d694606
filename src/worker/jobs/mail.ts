import { deliverDueMail } from '~/features/mail/deliver-mail';
import { deliverMailJob } from '~/features/mail/queue-mail';
import { handle, type JobHandler } from '~/platform/jobs/job';

export const handlers: JobHandler[] = [
  // Each new mail asks for a delivery at once. The schedule picks up what waited for the server to be set or back.
  { ...handle(deliverMailJob, (ctx, _payload, { signal }) => deliverDueMail(ctx, signal)), cron: '*/15 * * * * *' },
];
