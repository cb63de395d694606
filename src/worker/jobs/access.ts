import { forgetEndedSignIns } from '~/features/auth/sign-in';
import { backUpIfDue } from '~/features/backups/kept-backups';
import { type JobHandler, schedule } from '~/platform/jobs/job';

export const handlers: JobHandler[] = [
  schedule('sign-ins.tidy', '*/15 * * * *', forgetEndedSignIns),
  schedule('backups.make', '7 * * * *', backUpIfDue),
];
