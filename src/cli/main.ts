import { Command, CommanderError } from 'commander';
import { expectedFailure } from '~/platform/failure';
import { answerCalls } from '~/platform/workers/answer-calls';
import { messageOf, systemCodeOf } from '~/shared/lib/errors';
import { singleLine } from '~/shared/lib/text';
import { version } from '../../package.json';

// A command imports its feature only when it runs, so that each starts quickly.
const commands = import.meta.glob<{ register: (program: Command) => void }>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
});

/** Commander also throws once it has printed the help or the version. */
const ALREADY_ANSWERED = /^commander\.(help|version)/;

export async function main(argv: string[]): Promise<void> {
  const program = new Command('rollcall')
    .description('A self-hosted directory of AI agents')
    .version(version)
    .option('--json', 'print one JSON value on standard output and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const { register } of Object.values(commands)) register(program);

  process.stdout.on('error', (error) => {
    // A reader that stops early, such as `head`, is no failure. A full disk is.
    if (systemCodeOf(error) === 'EPIPE') process.exit();
    process.stderr.write(`rollcall: The output could not be written (${messageOf(error)}).\n`);
    process.exit(1);
  });

  try {
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
    if (error instanceof CommanderError && ALREADY_ANSWERED.test(error.code)) return;
    const cause = singleLine(messageOf(expectedFailure(error) ?? error)).replace(/^error: /, '');
    process.stderr.write(`rollcall: ${cause}\n`);
    if (program.opts().json) process.stdout.write(`${JSON.stringify({ error: cause })}\n`);
  }
}

/** What `bin/worker-process.js` runs. */
export function runWorkerProcess(): void {
  answerCalls(async (name, file) => (await import('~/worker/find-task')).findTask(name, file));
}
