import { z } from '@hono/zod-openapi';
import { submitAgent } from '~/features/review/submissions/submit-agent';
import { identifyVisitor } from '~/http/visitor-cookie';
import { STATUSES } from '~/shared/domain/catalog/agent';
import { SUBMISSIONS_PER_EMAIL } from '~/shared/domain/review/submission';
import { submissionSchema } from '~/shared/domain/review/submission-schemas';
import { type Api, createApi, failure, invalidField, json, jsonBody } from '../operation';
import { proofIn } from '../proof-header';

const receiptSchema = z.object({
  id: z.string(),
  slug: z.string(),
  status: z.enum(STATUSES),
  private_url: z.string().describe("The maker's private page. Anyone who has it can correct the entry."),
});

export const routes: Api = createApi();

routes.openapi(
  {
    method: 'post',
    path: '/submissions',
    operationId: 'submitAgent',
    tags: ['Submissions'],
    summary: 'Submit an agent for review',
    description: `One email address may submit ${SUBMISSIONS_PER_EMAIL} agents in 24 hours.`,
    request: { body: jsonBody(submissionSchema) },
    responses: {
      201: json(receiptSchema, 'Saved as pending'),
      400: invalidField,
      409: failure('The URL is already published; `link` leads to its listing'),
      429: failure('The limit for this email or network address is reached'),
    },
  },
  async (c) => {
    const { ctx, address } = c.env;
    const { visitorId, cookie } = identifyVisitor(ctx, c.req.raw.headers);
    const proof = await proofIn(ctx, c.req.raw.headers);
    const { privateLink, ...agent } = await submitAgent(ctx, c.req.valid('json'), address, { proof, visitorId });
    c.header('Set-Cookie', cookie);
    c.header('Cache-Control', 'no-store');
    return c.json({ ...agent, private_url: `${ctx.config.siteUrl}${privateLink}` }, 201);
  },
);
