import type { Command } from 'commander';
import { UserError, isGzip } from '../../core/audit';
import { counted } from '../../core/text/words';
import { normalize } from '../../core/document/normalize';
import { finish } from '../../core/text/job';
import { Linter } from '../../core/rules/linter';
import { chooseSyntax } from '../../core/scan';
import { diffOf } from '../diff';
import { editedBytes } from '../edited-bytes';
import { type Input, type InputOptions, Inputs } from '../input';
import { withInputOptions, withRuleOptions } from '../options';
import { emit, replaceFile } from '../output';
import { loadSettings, type SettingsOptions } from '../settings';
import { causeOf, fail, print, tell } from '../terminal';

interface Options extends InputOptions, SettingsOptions {
  readonly diff?: boolean;
  readonly reveal?: boolean;
}

/** Gives the number of URLs that changed, or would. `linter` is unset for an ignored file, which a pipe still has to pass on. */
async function fixFile(input: Input, linter: Linter | undefined, { diff, reveal = false }: Options): Promise<number> {
  const { name, text, bytes, stats } = input;
  const syntax = chooseSyntax(text, name);
  const { edits, changedUrls } = linter ? finish(normalize(text, syntax, linter)) : { edits: [], changedUrls: 0 };
  if (edits.length === 0) {
    if (!stats && !diff) await print(bytes);
    return 0;
  }
  if (isGzip(bytes)) throw new UserError('It is compressed. Unpack it first.');
  const fixed = editedBytes(bytes, input, edits);
  if (diff) {
    const isExact = await emit(diffOf(name, text, edits, syntax, reveal), {});
    if (!isExact) tell(`${name}: The diff masks secrets or names control characters. --reveal gives one that can be applied.`);
  } else if (stats) {
    await replaceFile(name, stats, (file) => file.writeFile(fixed));
    tell(`${name}: ${counted(changedUrls, 'URL')}`);
  } else {
    await print(fixed);
  }
  return changedUrls;
}

async function run(paths: string[], options: Options): Promise<void> {
  const settings = loadSettings(options, paths);
  const linter = new Linter(settings);
  let urls = 0;
  let files = 0;
  for await (const input of new Inputs(options, settings.isIgnored).read(paths)) {
    try {
      const changed = await fixFile(input, settings.isIgnored(input.name) ? undefined : linter, options);
      urls += changed;
      if (changed > 0) files++;
    } catch (error) {
      fail(new UserError(`Left alone. ${causeOf(error)}`), input.name);
    }
  }
  if (urls > 0) tell(`${options.diff ? 'Would normalize' : 'Normalized'} ${counted(urls, 'URL')} in ${counted(files, 'file')}.`);
  else if (!process.exitCode) tell('Nothing to normalize.');
}

export function addFix(program: Command): void {
  const command = program
    .command('fix')
    .description('apply the safe fixes in place, or from standard input to standard output')
    .argument('[files...]')
    .option('--diff', 'print the changes, and make none')
    .option('--reveal', 'do not mask secrets in the diff');
  withRuleOptions(withInputOptions(command)).action(run);
}
