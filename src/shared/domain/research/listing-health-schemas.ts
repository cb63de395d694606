import { z } from 'zod';
import { checkbox, email, line, listPage, paragraphs } from '~/shared/domain/common/field-schemas';
import { HEALTH_VIEWS, MAX_REPORT_LENGTH, OVERRULINGS, PROBLEM_LABELS, type ProblemKind } from './listing-health';

const kind = z.enum(Object.keys(PROBLEM_LABELS) as ProblemKind[], 'Please choose what is wrong');

export const problemReportSchema = z
  .object({
    kind,
    note: paragraphs('The details', MAX_REPORT_LENGTH).default(''),
    /** A honeypot: people never see this field. */
    website: z.string().optional(),
  })
  .refine((report) => report.kind !== 'other' || report.note !== '', {
    path: ['note'],
    error: 'Please say what is wrong',
  });

export type ProblemReport = z.output<typeof problemReportSchema>;

const key = line('The key', 100, 'This link is incomplete');

export const claimActionSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('email'), email }),
  z.object({ intent: z.literal('site') }),
  z.object({ intent: z.literal('finish'), key }),
]);

export const healthQuerySchema = z.object({
  view: z.enum(HEALTH_VIEWS).catch('attention'),
  page: listPage,
});

const id = line('The agent', 100, 'No agent was named');
const version = z.string().optional();

export const healthActionSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('switch'), on: checkbox }),
  z.object({ intent: z.literal('check'), id }),
  z.object({ intent: z.enum(['withdraw', 'archive', 'unarchive', 'confirm-facts']), id, version }),
  z.object({ intent: z.literal('overrule'), id, version, health: z.enum(OVERRULINGS) }),
  z.object({ intent: z.literal('move'), id, url: z.string() }),
  z.object({ intent: z.literal('rename'), id, name: z.string(), accept: checkbox }),
  z.object({ intent: z.literal('dismiss'), id, kind, until: z.iso.datetime().transform((time) => new Date(time)) }),
]);

export type HealthAction = z.output<typeof healthActionSchema>;
