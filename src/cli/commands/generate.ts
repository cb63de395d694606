import type { Command } from 'commander';
import type { RunReport } from '~/features/research/generator/list-runs';
import { commandLineAdmin } from '~/features/site/admin/admin';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { AGENTS_PER_RUN, OUTCOME_LABELS } from '~/shared/domain/research/generator';
import { generateOptionsSchema } from '~/shared/domain/research/generator-schemas';
import { countOf } from '~/shared/lib/text';
import { abortOnInterrupt } from '../interruption';
import { printResult, withContext } from '../run-command';

export function register(program: Command): void {
  program
    .command('generate')
    .description('run the generator once, and save what it finds as pending')
    .option('--count <n>', `how many agents to draft (default: ${AGENTS_PER_RUN}, or one for each --url)`)
    .option(
      '--url <url>',
      'read this page instead of asking the sources; may be repeated',
      (url, urls: string[] = []) => [...urls, url],
    )
    .action(generate);
}

async function generate(options: object, command: Command): Promise<void> {
  const { count, url: urls } = parseInput(generateOptionsSchema, options);
  const { generateAndWait } = await import('~/features/research/generator/run-here');
  // Ctrl-C ends the run on record, so that the next one need not wait for its lease to lapse.
  const signal = abortOnInterrupt();

  await withContext(async (ctx) => {
    const report = await generateAndWait(ctx, commandLineAdmin(), { count, urls }, signal);
    const { id, status, generated_count, errors, error, tokens } = report.run;
    printResult(command, {
      json: {
        status,
        generated_count,
        agents: report.agents,
        errors,
        run_id: id,
        tokens,
        candidates: report.candidates,
      },
      text: describe(report, ctx.config.siteUrl),
      failure: error ?? undefined,
    });
  });
}

function describe({ run, candidates }: RunReport, siteUrl: string): string {
  const otherErrors = run.errors.filter(
    (error) => error !== run.error && !candidates.some(({ url }) => error.startsWith(url)),
  );
  const total = `Generated ${countOf(run.generated_count, 'agent')}, using ${countOf(run.tokens, 'token')}.`;
  return [
    ...candidates.map(({ outcome, url, detail }) => `${OUTCOME_LABELS[outcome].padEnd(18)} ${url}  ${detail}`),
    ...otherErrors,
    run.generated_count > 0 ? `${total} Review at ${siteUrl}/admin/review` : total,
  ].join('\n');
}
