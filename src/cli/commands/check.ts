import type { Command } from 'commander';
import { counted } from '../../core/text/words';
import { shorten, maskedTextOf } from '../../core/audit/masking';
import { linesOf } from '../../core/audit/store/offsets';
import { isIgnoredLine } from '../../core/document/ignore';
import { LocatedUrl } from '../../core/document/located-url';
import { visible } from '../../core/text/visible';
import { Linter } from '../../core/rules/linter';
import { chooseSyntax, foundBlocks } from '../../core/scan';
import { type Input, type InputOptions, Inputs } from '../input';
import { withInputOptions, withRuleOptions } from '../options';
import { loadSettings, type SettingsOptions } from '../settings';
import { Exit, print, setExit, tell } from '../terminal';

/** Prints what Problems would show, and gives how much that is. */
async function checkFile({ name, text }: Input, linter: Linter): Promise<number> {
  const lines = linesOf(text);
  let problems = 0;
  const syntax = chooseSyntax(text, name);
  for (const block of foundBlocks(text, syntax)) {
    let output = '';
    for (const located of block.map((found) => new LocatedUrl(text, syntax, found))) {
      const findings = linter.findings(located, 'information');
      if (findings.length === 0 || isIgnoredLine(text, located.found)) continue;
      const shown = shorten(maskedTextOf(located.url).whole);
      for (const finding of findings.sort((a, b) => a.start - b.start)) {
        const { start } = located.sourceSpan(finding);
        const line = lines.indexOf(start);
        const place = `${name}:${line + 1}:${start - lines.startOf(line) + 1}`;
        output += `${visible(`${place}: ${finding.level}: ${finding.message} [${finding.rule.id}] ${shown}`)}\n`;
      }
      problems += findings.length;
      setExit(Exit.Findings);
    }
    await print(output);
  }
  return problems;
}

async function run(paths: string[], options: InputOptions & SettingsOptions): Promise<void> {
  const settings = loadSettings(options, paths);
  const linter = new Linter(settings);
  let files = 0;
  let problems = 0;
  for await (const input of new Inputs(options, settings.isIgnored).read(paths)) {
    if (!settings.isIgnored(input.name)) problems += await checkFile(input, linter);
    files++;
  }
  if (files > 0 || !process.exitCode)
    tell(`${problems === 0 ? 'No problems' : counted(problems, 'problem')} in ${counted(files, 'file')}.`);
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("print what the editor's Problems would show, and exit 1 if there is any")
    .argument('[files...]');
  withRuleOptions(withInputOptions(command)).action(run);
}
