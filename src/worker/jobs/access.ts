import { forgetEndedSignIns } from '~/features/auth/sign-in';
import { backUpIfDue, backupJob } from '~/features/backups/kept-backups';
import { type JobHandler, schedule } from '~/platform/jobs/job';

export const handlers: JobHandler[] = [
  schedule('sign-ins.tidy', '*/15 * * * *', forgetEndedSignIns),
  schedule(backupJob.name, '7 * * * *', backUpIfDue),
];
