import { z } from 'zod';
import { HEALTH_STATES, SOURCES, STATUSES } from '~/shared/domain/catalog/agent';
import { FLAG_KINDS } from '~/shared/domain/catalog/flag';
import { blankAsNull, identifier, jsonField, line, paragraphs } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { tagSlug } from '~/shared/domain/common/slug';
import { MAX_BULK, MAX_REASON_LENGTH, REVIEW_CHOICES } from './review';

export const rejectionReason = blankAsNull(paragraphs('The reason', MAX_REASON_LENGTH));

export const selection = jsonField(
  z
    .array(identifier)
    .min(1, 'Select at least one entry')
    .max(MAX_BULK, `At most ${MAX_BULK} entries can be changed at once`),
);

/** The version of each row that the person saw, by its id. A row that has changed since is left alone. */
const versions = jsonField(z.record(z.string(), z.string())).optional();

const partsById = jsonField(z.record(z.string(), z.array(z.string()))).optional();

export const decisionSchema = z.object({
  ids: selection,
  verdict: z.enum(REVIEW_CHOICES),
  reason: rejectionReason.optional(),
  versions,
  /** The fields and facts that the reviewer leaves out, by the id of their revision. */
  omit: partsById,
  /** The doubted facts that the reviewer has ticked, by the id of their entry or revision. No other is published. */
  confirm: partsById,
});

export type DecisionInput = z.output<typeof decisionSchema>;

const searchText = line('The search', MAX_LENGTH.url);
const flag = z.enum(['true', 'false']).transform((value) => value === 'true');

export const agentFilterSchema = z.object({
  q: searchText.optional().describe("Part of a name, slug, description, address or submitter's email address"),
  status: z.enum(STATUSES, `status must be one of ${STATUSES.join(', ')}`).optional(),
  source: z.enum(SOURCES).optional(),
  health: z.enum(HEALTH_STATES).optional(),
  editors_pick: flag.optional(),
  archived: flag.optional(),
  sensitive: flag.optional(),
  tag: searchText.optional(),
  missing: z.enum(['category', 'image', 'facts', 'plan']).optional().describe('Only agents that have none'),
  flag: z
    .enum(['any', ...FLAG_KINDS])
    .optional()
    .describe('Only agents in the clean-up queue'),
  import: searchText.optional().describe('The id of the import that added them, or `starter`'),
});

export type AgentFilterInput = z.output<typeof agentFilterSchema>;

export const queueFilterSchema = agentFilterSchema.pick({ q: true, source: true }).extend({
  view: z.enum(['entries', 'changes']).default('entries'),
  /** The entry to open, and the agent whose changes alone to list. */
  id: identifier.optional(),
  agent: identifier.optional(),
  cursor: z.string().optional(),
});

export const undoSchema = z.object({ decisionId: identifier });

const BULK_ACTIONS = ['publish', 'unpublish', 'pick', 'unpick', 'archive', 'unarchive', 'delete'] as const;
export type BulkAction = (typeof BULK_ACTIONS)[number];

export const bulkActionSchema = z.object({ ids: selection, versions, action: z.enum(BULK_ACTIONS) });
export type BulkActionInput = z.output<typeof bulkActionSchema>;

export const mergeSchema = z.object({ keep: identifier, duplicate: identifier, versions });

export const tagFilterSchema = z.object({
  q: searchText.optional(),
  order: z.enum(['count', 'name']).default('count'),
});

export const renameTagSchema = z.object({
  slug: identifier,
  name: line('A tag', MAX_LENGTH.tag, 'Please enter the new name')
    .refine((name) => tagSlug(name) !== '', 'A tag needs a letter or a digit')
    .refine((name) => !/[,，、]/.test(name), 'A tag cannot contain a comma'),
});

const COMMENT_STATES = ['held', 'visible', 'hidden'] as const;
export type CommentState = (typeof COMMENT_STATES)[number];

export const commentFilterSchema = z.object({
  q: searchText.optional(),
  state: z.enum(COMMENT_STATES).optional(),
  agent: identifier.optional(),
});

export const commentActionSchema = z.object({ ids: selection, action: z.enum(['show', 'hide', 'delete']) });
