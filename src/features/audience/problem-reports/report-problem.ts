import type { Proof } from '~/features/audience/spam/proof-of-work';
import { screenForSpam } from '~/features/audience/spam/screen-for-spam';
import { getPublicAgent } from '~/features/catalog/agents/get-agent';
import { readSetting } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { enqueue, type Job } from '~/platform/jobs/job';
import { consumeRateLimit, type RateLimit } from '~/platform/rate-limit';
import type { ProblemKind } from '~/shared/domain/research/listing-health';
import type { ProblemReport } from '~/shared/domain/research/listing-health-schemas';
import { HOUR } from '~/shared/lib/time';
import { recordReportEvents } from './report-events';

export const checkReportedJob: Job<{ agentId: string }> = { name: 'listings.check-reported', maxAttempts: 2 };

const PER_ADDRESS: RateLimit = {
  name: 'problem reports',
  allowed: 5,
  windowMs: HOUR,
  message: 'You have sent several reports in the last hour. Please try again later.',
};

const WORTH_A_CHECK: ProblemKind[] = ['dead_link', 'wrong_site', 'wrong_fact'];

/** A report never changes what visitors see. It tells the owner, and brings the next check forward. */
export function reportProblem(
  ctx: Context,
  { slug, address, proof, kind, note, website }: ProblemReport & { slug: string; address: string; proof?: Proof },
): Promise<void> {
  return ctx.transact(async () => {
    const agent = await getPublicAgent(ctx, slug);
    if (website) return;
    await consumeRateLimit(ctx, PER_ADDRESS, address);
    const held_for = await screenForSpam(ctx, { kind: 'report', address, proof, text: note, about: agent.id });

    const reporter = ctx.secrets.sign('reporter', `${agent.id} ${address}`);
    const created_at = ctx.now();
    // A network can be a whole office, so each note is kept. Only a repeat of the same words replaces a report.
    await ctx.db
      .deleteFrom('problem_reports')
      .where((eb) => eb.and({ agent_id: agent.id, kind, reporter, note }))
      // One that is held replaces none that the owner already sees.
      .$if(held_for !== null, (query) => query.where('held_for', 'is not', null))
      .execute();
    const report = { id: newId(), agent_id: agent.id, kind, note, reporter, held_for, created_at };
    await ctx.db.insertInto('problem_reports').values(report).execute();
    if (held_for) return;
    await recordReportEvents(ctx, [report]);

    const justChecked = created_at.getTime() - Date.parse(agent.health_checked_at ?? '') < HOUR;
    if (WORTH_A_CHECK.includes(kind) && !justChecked && (await readSetting(ctx, switchesSetting)).listing_checks) {
      await enqueue(ctx, checkReportedJob, { agentId: agent.id }, { key: agent.id });
    }
  });
}
