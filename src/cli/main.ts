import { Command } from 'commander';
import { expectedFailure } from '~/platform/failure';
import { messageOf } from '~/shared/errors';
import { singleLine } from '~/shared/text';
import { version } from '../../package.json';

// A command imports its feature only when it runs, so that each starts quickly.
const commands = import.meta.glob<{ register: (program: Command) => void }>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
});

export async function main(argv: string[]): Promise<void> {
  const program = new Command('rollcall')
    .description('A self-hosted directory of AI agents')
    .version(version)
    .option('--json', 'print one JSON value on standard output and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .showSuggestionAfterError(false);
  for (const { register } of Object.values(commands)) register(program);

  // A reader that stops early, such as `head`, is no failure.
  process.stdout.on('error', () => process.exit());

  try {
    await program.parseAsync(argv);
  } catch (error) {
    const cause = singleLine(messageOf(expectedFailure(error) ?? error));
    process.stderr.write(`rollcall: ${cause}\n`);
    if (program.opts().json) process.stdout.write(`${JSON.stringify({ error: cause })}\n`);
    process.exitCode = 1;
  }
}
