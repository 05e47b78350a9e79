import type { Command } from 'commander';
import { normalizeFile } from '../../core/document/normalize';
import { counted } from '../../core/text/words';
import { editFiles, type EditOptions, isDryRun, withEditOptions } from '../edit';
import { tell } from '../terminal';

async function run(paths: string[], options: EditOptions & { readonly everywhere?: boolean }): Promise<void> {
  const { urls, files, counts } = await editFiles(paths, options, (document, emit) => normalizeFile(document, options, emit));
  const left = counts.reduce((sum, { valuesLeft }) => sum + valuesLeft, 0);
  if (urls > 0) tell(`${isDryRun(options) ? 'Would normalize' : 'Normalized'} ${counted(urls, 'URL')} in ${counted(files, 'file')}.`);
  else if (!process.exitCode) tell(left > 0 ? 'No link to normalize.' : 'Nothing to normalize.');
  if (left > 0)
    tell(`Left ${counted(left, 'value')} in code, settings or data, which a program may compare. See them with --everywhere --diff.`);
}

export function addFix(program: Command): void {
  const command = program
    .command('fix')
    .description('normalize links in place, or from standard input to standard output')
    .argument('[files...]')
    .option('--everywhere', 'also normalize the URLs in code, settings and data');
  withEditOptions(command).action(run);
}
