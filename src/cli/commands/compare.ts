import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { type Audit, compare, type AuditComparison, describeSource, exportComparison, toJson } from '../../core/audit';
import { compareTwoUrls } from '../../core/inspect/compare';
import { finish } from '../../core/text/job';
import { visible } from '../../core/text/visible';
import { counted, grouped } from '../../core/text/words';
import { parseLoose } from '../../core/url/loose';
import { UserError } from '../../core/user-error';
import { COMPARISON_FORMATS, type Outcome, OUTCOMES } from '../../core/vocabulary/audit-formats';
import { nameDifferences } from '../../core/vocabulary/page-aspects';
import { type InputOptions, Inputs } from '../input';
import { STANDARD_INPUT } from '../input-paths';
import {
  formatOf,
  hyphenated,
  oneOf,
  pageOptionsOf,
  type SamePageOptions,
  wholeNumber,
  withInputOptions,
  withOutputOptions,
  withRuleOptions,
  withSamePageOptions,
} from '../options';
import { checkOverwrite, emitExport, emitText, type OutputOptions } from '../output';
import { SettingsFiles, type SettingsOptions } from '../settings';
import { readAudit } from '../sources';
import { columns, tell } from '../terminal';

const FORMATS = ['text', 'json', ...COMPARISON_FORMATS] as const;

interface CompareOptions extends InputOptions, OutputOptions, SettingsOptions, SamePageOptions {
  readonly format?: (typeof FORMATS)[number];
  readonly only?: Outcome;
  readonly columnA?: string;
  readonly columnB?: string;
  readonly top: number;
}

const TITLES: Readonly<Record<Outcome, string>> = {
  both: 'In both',
  respelled: 'Same page, spelled differently',
  onlyA: 'Only in A',
  onlyB: 'Only in B',
};

function comparisonText(comparison: AuditComparison, names: readonly string[], { only, top }: CompareOptions): string {
  const { a, b, counts } = comparison;
  const sides = [a, b].map(({ total, unreadable, sources }, index) => [
    'AB'[index],
    sources.length === 1 ? describeSource(sources[0]) : names[index],
    `URLs: ${grouped(total)}${unreadable > 0 ? `, unreadable: ${grouped(unreadable)}` : ''}`,
  ]);
  const lists = OUTCOMES.filter((outcome) => counts[outcome] > 0 && (only ? outcome === only : outcome !== 'both')).map((outcome) => {
    const rows = comparison.readRows(comparison.select({ outcome }), 0, top);
    const lines = rows.flatMap(({ a, b, differences }) =>
      outcome === 'respelled' ? [[`A ${a?.text}`], [`B ${b?.text}  (${nameDifferences(differences)})`]] : [[(a ?? b)?.text ?? '']],
    );
    const share = rows.length < counts[outcome] ? ` (${rows.length} of ${grouped(counts[outcome])})` : '';
    return `\n${TITLES[outcome]}${share}\n${columns(lines)}`;
  });
  return `${columns(sides, [], '')}\n${columns(
    OUTCOMES.map((outcome) => [grouped(counts[outcome]), TITLES[outcome]]),
    [0],
  )}${lists.join('')}`;
}

function comparisonJson(comparison: AuditComparison, names: readonly string[], { only, top }: CompareOptions): object {
  const [a, b] = [comparison.a, comparison.b].map(({ total, unreadable }, index) => ({ name: names[index], total, unreadable }));
  const examples = (only ? [only] : OUTCOMES).flatMap((outcome) => comparison.readRows(comparison.select({ outcome }), 0, top));
  return {
    a,
    b,
    ...comparison.counts,
    differences: comparison.differences,
    examples: examples.map((row) => ({ ...row, a: row.a?.text, b: row.b?.text })),
  };
}

function urlComparison(urls: readonly string[], format: string, options: CompareOptions): string {
  if (format !== 'text' && format !== 'json') throw new UserError('Two URLs are compared as text or json.');
  const [a, b] = urls.map((url) => parseLoose(url));
  const { settings } = new SettingsFiles(options).sharedChecker();
  const comparison = compareTwoUrls(a, b, { reveal: false, page: pageOptionsOf(options), settings });
  if (format === 'json') return toJson(comparison, 2);
  const blocks = comparison.differences.map(({ place, a, b, note }) => {
    return `\n${visible(place.join(' › ') + (note ? `  (${note})` : ''))}\n${columns([
      ['A', a?.text ?? '(none)'],
      ['B', b?.text ?? '(none)'],
    ])}`;
  });
  return `${comparison.verdict}\n${blocks.join('')}`;
}

async function run(first: string, second: string, options: CompareOptions): Promise<void> {
  const names = [first, second];
  const format = formatOf(options, FORMATS);
  if (names.every((name) => name.includes('://') && !existsSync(name))) return emitText(urlComparison(names, format, options), options);
  if (names.some((name) => name.includes('://') && !existsSync(name)))
    throw new UserError('Compare two files or two URLs. Nothing is ever downloaded.');
  if (names.every((name) => name === STANDARD_INPUT)) throw new UserError('Only one side can be standard input.');
  checkOverwrite(options);
  const { settings } = new SettingsFiles(options).sharedChecker(names);
  const read = (name: string, column: string | undefined): Promise<Audit | undefined> =>
    readAudit(new Inputs(options), [name], { settings, column, isWanted: () => false, options: { page: pageOptionsOf(options) } });
  const a = await read(first, options.columnA);
  const b = a && (await read(second, options.columnB));
  if (!a || !b) return;
  const comparison = finish(compare(a, b));
  if (format === 'text') await emitText(comparisonText(comparison, names, options), options);
  else if (format === 'json') await emitText(toJson(comparisonJson(comparison, names, options), 2), options);
  else await emitExport(exportComparison(comparison, comparison.select({ outcome: options.only }), format), options);
  if (comparison.leftOut > 0) tell(`Left out, because on another site: ${counted(comparison.leftOut, 'URL')}.`);
  if (comparison.suggestsIgnoringHost)
    tell('The two are on different hosts, and nothing matches. Add --ignore host to compare their paths.');
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('compare the URLs of two files or folders, or two URLs')
    .argument('<a>')
    .argument('<b>')
    .option('--only <outcome>', OUTCOMES.map(hyphenated).join(', '), (typed) => oneOf(OUTCOMES, typed))
    .option('--column-a <name>', 'of A: a header, a number or "all"')
    .option('--column-b <name>', 'of B')
    .action(run);
  withOutputOptions(command, FORMATS).option('--top <count>', 'URLs shown for each outcome, in text and json', wholeNumber, 20);
  withRuleOptions(withInputOptions(withSamePageOptions(command)));
}
