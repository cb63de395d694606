import { z } from '@hono/zod-openapi';
import { decideRevisions } from '~/features/review/corrections/decide-revisions';
import { listOpenRevisions } from '~/features/review/corrections/list-revisions';
import { undoRevisions } from '~/features/review/corrections/undo-revisions';
import { decideEntries } from '~/features/review/queue/decide';
import { listPendingEntries } from '~/features/review/queue/review-queue';
import { undoDecision } from '~/features/review/queue/undo-decision';
import { adminAgentSchema } from '~/shared/domain/catalog/agent-schemas';
import { identifier } from '~/shared/domain/common/field-schemas';
import { decisionSchema, queueFilterSchema } from '~/shared/domain/review/review-schemas';
import { type Api, createApi, failure, invalidField, json, jsonBody, pageOf, pageQuery } from '../operation';

export const routes: Api = createApi();

const named = z.object({ id: z.string(), name: z.string() });

const entrySchema = z.object({
  agent: adminAgentSchema,
  twins: z.array(named.extend({ slug: z.string(), status: z.string(), likeness: z.string() })),
  due_at: z.iso.datetime().optional().describe('The deadline of a fast review that has been paid for'),
});

const changeSchema = z
  .object({
    id: z.string(),
    origin: z.string().describe('Who proposes it: `maker`, or `reader` for what was read from its site'),
    patch: z.object({}).meta({ additionalProperties: true, description: 'The fields, `facts` and `details` proposed' }),
    notes: adminAgentSchema.shape.review_notes,
    created_at: z.iso.datetime(),
    version: z.string(),
    agent: adminAgentSchema,
  })
  .meta({ id: 'ProposedChange' });

const decidedSchema = z
  .object({
    id: z.string().describe('Delete it to undo the decision'),
    decided: z.array(named),
    skipped: z.array(named.extend({ reason: z.string() })),
  })
  .meta({ id: 'Decision' });

const undoneSchema = z.object({
  restored: z.array(named),
  mails_gone: z.int().describe('How many makers had already been mailed the decision'),
});

routes.openapi(
  {
    method: 'get',
    path: '/admin/review/entries',
    operationId: 'adminListEntries',
    summary: 'List the entries that wait for review, with their possible duplicates',
    request: { query: queueFilterSchema.pick({ q: true, source: true }).extend(pageQuery.shape) },
    responses: {
      200: json(pageOf(entrySchema).extend({ total: z.int() }), 'Paid reviews by deadline, then the newest'),
      400: invalidField,
    },
  },
  async (c) => c.json(await listPendingEntries(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/review/changes',
    operationId: 'adminListChanges',
    summary: 'List the proposed changes that wait for review',
    request: { query: pageQuery.extend({ agent: identifier.optional().describe("An agent's id") }) },
    responses: { 200: json(pageOf(changeSchema), 'Newest first'), 400: invalidField },
  },
  async (c) => {
    const { agent, ...page } = c.req.valid('query');
    return c.json(await listOpenRevisions(c.env.ctx, c.var.admin, { agentId: agent, ...page }), 200);
  },
);

const QUEUES = [
  ['entries', 'Entries', decideEntries, undoDecision],
  ['changes', 'Changes', decideRevisions, undoRevisions],
] as const;

for (const [queue, name, decide, undo] of QUEUES) {
  routes.openapi(
    {
      method: 'post',
      path: `/admin/review/${queue}/decisions`,
      operationId: `adminDecide${name}`,
      summary: `Approve or reject ${queue}`,
      description:
        'One that cannot be decided is an error on its own, and is skipped among several. By id: `versions` holds ' +
        'what you read, `confirm` the doubted facts to publish, and `omit` the parts of a change to leave out.',
      request: { body: jsonBody(decisionSchema) },
      responses: {
        201: json(decidedSchema, 'The decision'),
        400: invalidField,
        404: failure('It no longer exists'),
        409: failure('It has already been decided, or its address is already published'),
        412: failure('It has changed since the version given'),
        422: failure('The approval check fails'),
      },
    },
    async (c) => c.json(await decide(c.env.ctx, c.var.admin, c.req.valid('json')), 201),
  );

  routes.openapi(
    {
      method: 'delete',
      path: `/admin/review/${queue}/decisions/{id}`,
      operationId: `adminUndo${name}`,
      summary: `Undo a decision on ${queue}`,
      request: { params: z.object({ id: identifier.describe("The decision's id") }) },
      responses: {
        200: json(undoneSchema, 'What is back in the queue'),
        409: failure('There is no such decision, or all that it decided has changed since'),
      },
    },
    async (c) => {
      const { restored, mailsGone } = await undo(c.env.ctx, c.var.admin, c.req.valid('param').id);
      return c.json({ restored, mails_gone: mailsGone }, 200);
    },
  );
}
