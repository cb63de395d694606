import { z } from 'zod';
import { line } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { MAX_SPONSOR_MESSAGE } from './offer';

export const sponsorshipSchema = z
  .object({
    agent: line('The agent', MAX_LENGTH.url, 'Please name the agent'),
    category: line('The category', MAX_LENGTH.tag).default(''),
    message: line('The message', MAX_SPONSOR_MESSAGE).default(''),
    first_day: z.iso.date('Please choose the first day'),
    last_day: z.iso.date('Please choose the last day'),
  })
  .refine(({ first_day, last_day }) => first_day <= last_day, {
    message: 'The last day cannot be before the first',
    path: ['last_day'],
  });

export type SponsorshipInput = z.output<typeof sponsorshipSchema>;
