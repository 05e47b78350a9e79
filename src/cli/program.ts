import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { Exit, fail, setExit } from './terminal';

export function runProgram(commands: readonly ((program: Command) => void)[]): void {
  // A reader that has seen enough, as `head` has, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(error, 'standard output');
    process.exit();
  });
  process.stderr.on('error', () => undefined);

  const program = new Command('url-lens')
    .description('Audits, checks and fixes the URLs in files. It never makes a request.')
    .version(version)
    .exitOverride();
  for (const add of commands) add(program);

  program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.exitCode !== 0) setExit(Exit.Failure);
  });
}
