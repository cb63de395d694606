import type { Command } from 'commander';
import type { EnrichResult } from '~/features/research/enrichment/enrich-and-wait';
import type { EnrichmentReport, StepProgress } from '~/features/research/enrichment/view-runs';
import { commandLineAdmin } from '~/features/site/admin/admin';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { ENRICHMENT_SOURCES, roughDuration, STEP_LABELS } from '~/shared/domain/research/enrichment';
import { enrichOptionsSchema } from '~/shared/domain/research/enrichment-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { abortOnInterrupt } from '../interruption';
import { printResult, withContext } from '../run-command';
import { withProgress } from '../show-progress';

export function register(program: Command): void {
  program
    .command('enrich')
    .description('fill in what listings lack, now: what is sure is applied, and the rest is proposed')
    .argument('[slug...]', 'the agents to enrich; all but the rejected and archived where none is given')
    .option('--only <sources>', `any of ${ENRICHMENT_SOURCES.join(',')} (default: all three)`)
    .action(enrich);
}

async function enrich(slugs: string[], options: object, command: Command): Promise<void> {
  const { only } = parseInput(enrichOptionsSchema, options);
  const { enrichAndWait } = await import('~/features/research/enrichment/enrich-and-wait');
  // Ctrl-C pauses the run on record, so that it can be resumed or undone.
  const signal = abortOnInterrupt();

  await withContext(async (ctx) => {
    const result = await withProgress((show) =>
      enrichAndWait(ctx, commandLineAdmin(), {
        slugs,
        only,
        signal,
        onProgress: (progress) => show(typeof progress === 'string' ? progress : progressLine(progress)),
      }),
    );
    const { examined, changed, proposed, report } = result;
    const waiting = report.steps.reduce((sum, { total, done }) => sum + total - done, 0);
    const offline = report.steps.find(({ step }) => step === 'site')?.waiting?.reason;
    printResult(command, {
      json: { examined, changed, proposed, failed: report.counts.failed, waiting, run_id: report.id },
      text: describe(result, ctx.config.siteUrl),
      failure: report.state === 'paused' ? `The run is paused. ${report.note ?? ''}`.trim() : offline,
    });
  });
}

const countLine = ({ step, done, total }: StepProgress): string =>
  `${STEP_LABELS[step]}: ${formatCount(done)} of ${formatCount(total)}`;

function progressLine({ steps }: EnrichmentReport): string {
  const current = steps.find(({ done, total, waiting }) => done < total && !waiting);
  if (!current) return '';
  return countLine(current) + (current.secondsLeft === null ? '' : `, ${roughDuration(current.secondsLeft)} left`);
}

function describe({ examined, changed, proposed, report, notes }: EnrichResult, siteUrl: string): string {
  const waits = report.steps.flatMap((step) =>
    step.waiting ? `${countLine(step)}. ${step.waiting.reason} A running site goes on at ${step.waiting.until}.` : [],
  );
  const failed = report.counts.failed > 0 ? ` ${countOf(report.counts.failed, 'source')} could not be used.` : '';
  return [
    `Examined ${countOf(examined, 'listing')}: ${formatCount(changed)} changed, ${formatCount(proposed)} with a proposal.${failed}`,
    ...notes,
    ...waits,
    `See or undo it at ${siteUrl}/admin/enrichment/${report.id}`,
  ].join('\n');
}
