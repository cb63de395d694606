import { z } from 'zod';
import { VOTES } from '~/shared/domain/catalog/agent';
import { line } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { VOTE_STATES } from './ranking';

/** `from` is the state that the owner saw, so that a decision made meanwhile is not overwritten. */
export const groupDecisionSchema = z.object({
  id: z.string(),
  from: z.enum(VOTE_STATES),
  action: z.enum(['discount', 'restore', 'undo']),
});
export type GroupDecision = z.output<typeof groupDecisionSchema>;

export const chosenVotesSchema = z
  .object({
    agent: line('The agent', MAX_LENGTH.url, 'Please name an agent'),
    vote: z.enum(VOTES),
    first_day: z.iso.date('Please choose the first day'),
    last_day: z.iso.date('Please choose the last day'),
  })
  .refine(({ first_day, last_day }) => first_day <= last_day, {
    message: 'The last day cannot be before the first',
    path: ['last_day'],
  });
export type ChosenVotes = z.output<typeof chosenVotesSchema>;
