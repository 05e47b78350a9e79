import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addAudit } from './commands/audit';
import { addCheck } from './commands/check';
import { addCompare } from './commands/compare';
import { addFix } from './commands/fix';
import { addParse } from './commands/parse';
import { addRedirects } from './commands/redirects';
import { addRewrite } from './commands/rewrite';
import { Exit, fail, setExit } from './terminal';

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
for (const add of [addAudit, addCheck, addFix, addRewrite, addParse, addCompare, addRedirects]) add(program);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) fail(error);
  else if (error.exitCode !== 0) setExit(Exit.Failure);
});
