import { z } from 'zod';
import { checkbox, email, identifier, jsonField, line, paragraphs } from '~/shared/domain/common/field-schemas';
import { honeypot } from '~/shared/domain/common/honeypot';
import { MAX_PICKS } from './digest';

export type SubscriberState = 'pending' | 'confirmed' | 'unsubscribed';

export const subscriptionSchema = z.object({ email, website: honeypot });
export type Subscription = z.output<typeof subscriptionSchema>;

const pickedIds = z.array(identifier).max(MAX_PICKS, `A digest can have at most ${MAX_PICKS} agents and as many posts`);

export const digestSchema = z.object({
  subject: line('The subject', 150, 'Please enter a subject'),
  intro: paragraphs('The introduction', 3000).default(''),
  picks: jsonField(
    z
      .object({ agents: pickedIds, posts: pickedIds })
      .refine(({ agents, posts }) => agents.length + posts.length > 0, 'Please pick an agent or a post')
      .nullable(),
  ).optional(),
});
export type DigestWording = z.output<typeof digestSchema>;

export const digestScheduleSchema = digestSchema.extend({
  /** What a `datetime-local` field sends, read as UTC. */
  send_at: z.iso
    .datetime({ local: true, error: 'Please choose a date and time' })
    .transform((time) => new Date(time.endsWith('Z') ? time : `${time}Z`)),
  weekly: checkbox,
});
export type DigestSchedule = z.output<typeof digestScheduleSchema>;
