import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import {
  type Audit,
  UserError,
  compare,
  type Comparison,
  COMPARISON_FORMATS,
  nameDifferences,
  exportComparison,
  type Outcome,
  OUTCOMES,
  pageKey,
} from '../../core/audit';
import { toJson } from '../../core/audit/export/data';
import { describeSource } from '../../core/audit/audit';
import { grouped } from '../../core/text/words';
import { compareUrls } from '../../core/inspect/compare';
import { pastedUrl } from '../../core/url/loose';
import { visible } from '../../core/text/visible';
import { finish } from '../../core/text/job';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../core/rules/linter';
import { type InputOptions, Inputs, STANDARD_INPUT } from '../input';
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
import { loadSettings, type SettingsOptions } from '../settings';
import { scanInputs } from '../sources';
import { columns, tell } from '../terminal';

const FORMATS = ['text', 'json', ...COMPARISON_FORMATS] as const;

interface Options extends InputOptions, OutputOptions, SettingsOptions, SamePageOptions {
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

function comparisonText(comparison: Comparison, names: readonly string[], { only, top }: Options): string {
  const { a, b, counts } = comparison;
  const sides = [a, b].map(({ total, unreadable, sources }, index) => [
    'AB'[index],
    sources.length === 1 ? describeSource(sources[0]) : names[index],
    `URLs: ${grouped(total)}${unreadable > 0 ? `, unreadable: ${grouped(unreadable)}` : ''}`,
  ]);
  const lists = OUTCOMES.filter((outcome) => counts[outcome] > 0 && (only ? outcome === only : outcome !== 'both')).map((outcome) => {
    const rows = comparison.readRows(finish(comparison.select({ outcome })), 0, top);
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

function comparisonJson(comparison: Comparison, names: readonly string[], { only, top }: Options): object {
  const [a, b] = [comparison.a, comparison.b].map(({ total, unreadable }, index) => ({ name: names[index], total, unreadable }));
  const examples = (only ? [only] : OUTCOMES).flatMap((outcome) => comparison.readRows(finish(comparison.select({ outcome })), 0, top));
  return {
    a,
    b,
    ...comparison.counts,
    differences: comparison.differences,
    examples: examples.map((row) => ({ ...row, a: row.a?.text, b: row.b?.text })),
  };
}

function urlComparison(urls: readonly string[], format: string, options: Options): string {
  if (format !== 'text' && format !== 'json') throw new UserError('Two URLs are compared as text or json.');
  const [a, b] = urls.map((url) => ({ url: pastedUrl(url, ''), role: undefined }));
  const settings = loadSettings(options, []);
  const comparison = compareUrls(a, b, new Linter(DEFAULT_RULE_SETTINGS), {
    reveal: false,
    pageKey: (url) => pageKey(url, pageOptionsOf(options), settings),
  });
  if (format === 'json') return toJson(comparison, 2);
  const blocks = comparison.differences.map(({ place, a, b, note }) => {
    return `\n${visible(place.join(' › ') + (note ? `  (${note})` : ''))}\n${columns([
      ['A', a?.text ?? '(none)'],
      ['B', b?.text ?? '(none)'],
    ])}`;
  });
  return `${comparison.verdict}\n${blocks.join('')}`;
}

async function run(first: string, second: string, options: Options): Promise<void> {
  const names = [first, second];
  const format = formatOf(options, FORMATS);
  if (names.every((name) => name.includes('://') && !existsSync(name))) return emitText(urlComparison(names, format, options), options);
  if (names.some((name) => name.includes('://') && !existsSync(name)))
    throw new UserError('Compare two files or two URLs. Nothing is ever downloaded.');
  if (names.every((name) => name === STANDARD_INPUT)) throw new UserError('Only one side can be standard input.');
  checkOverwrite(options, names);
  const request = { settings: loadSettings(options, names), options: { page: pageOptionsOf(options) } };
  const scan = (name: string, column: string | undefined): Promise<Audit | undefined> =>
    scanInputs(new Inputs(options), [name], column, request);
  const a = await scan(first, options.columnA);
  const b = a && (await scan(second, options.columnB));
  if (!a || !b) return;
  const comparison = finish(compare(a, b));
  if (format === 'text') await emitText(comparisonText(comparison, names, options), options);
  else if (format === 'json') await emitText(toJson(comparisonJson(comparison, names, options), 2), options);
  else await emitExport(exportComparison(comparison, finish(comparison.select({ outcome: options.only })), format), options);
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
