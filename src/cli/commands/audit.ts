import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import {
  ALL_TOPICS,
  UserError,
  EXPORT_FORMATS,
  type ExportFormat,
  exportRows,
  facetsFor,
  groupFiles,
  type PageType,
  placeOf,
  readRows,
  select,
  type Selection,
  sorted,
  summarize,
  type Topic,
} from '../../core/audit';
import { draining } from '../../core/audit/export/chunks';
import { toJson } from '../../core/audit/export/data';
import { counted } from '../../core/text/words';
import { readAnyway, maskedTextOf } from '../../core/audit/masking';
import { parseSite } from '../../core/audit/site';
import { visible } from '../../core/text/visible';
import { finish } from '../../core/text/job';
import { type InputOptions, Inputs } from '../input';
import {
  formatOf,
  hyphenated,
  pageOptionsOf,
  type SamePageOptions,
  someOf,
  wholeNumber,
  withInputOptions,
  withOutputOptions,
  withRuleOptions,
  withSamePageOptions,
} from '../options';
import { checkOverwrite, emit, emitExport, emitText, type OutputOptions } from '../output';
import { loadSettings, type SettingsOptions } from '../settings';
import { scanInputs } from '../sources';
import { summaryJson } from '../summary-json';
import { summaryText } from '../summary-text';
import { tell } from '../terminal';
import { type FilterOptions, filterOf, withFilterOptions } from './audit-filter';

type Format = 'text' | 'json' | ExportFormat;

interface Options extends InputOptions, OutputOptions, SettingsOptions, SamePageOptions, FilterOptions {
  readonly site: string;
  readonly subdomains?: boolean;
  readonly column?: string;
  readonly pageType?: readonly PageType[];
  readonly format?: Format;
  readonly eachGroup?: boolean;
  readonly show?: readonly (Topic | 'all')[];
  readonly top: number;
}

const FORMATS = ['text', 'json', ...Object.keys(EXPORT_FORMATS)] as Format[];
const USUAL_TOPICS: readonly Topic[] = ['hosts', 'sections', 'parameters'];

function topicsOf({ show, pageType }: Options): readonly Topic[] {
  if (show) return ALL_TOPICS.filter((topic) => show.includes(topic) || show.includes('all'));
  return pageType ? [...USUAL_TOPICS, 'pageTypes'] : USUAL_TOPICS;
}

function addPageType(typed: string, earlier: readonly PageType[] = []): PageType[] {
  const [, name, patterns] = /^([^=]+)=(.+)$/.exec(typed) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as docs=/docs/,/help/.');
  return [...earlier, { name, patterns: patterns.split(',') }];
}

/** One masked URL a line, with its captures after tabs. An unreadable entry comes with its place. */
function* rowLines({ audit, order, searcher, captures }: Selection): Generator<string, number, void> {
  const { table } = audit;
  const lines: string[] = [];
  let masked = 0;
  const write = (row: number): void => {
    const url = readAnyway(table, row);
    const maskedText = maskedTextOf(url);
    const captured = new Map(searcher?.capturesOf(url).map((capture) => [Number(capture.key) - 1, maskedText.text(capture)]));
    const place = table.isUrl(row) ? '' : `${table.file(row).name}:${placeOf(audit, row).line}: `;
    lines.push(`${[place + maskedText.whole, ...captures.map((_, index) => captured.get(index) ?? '')].map(visible).join('\t')}\n`);
    if (maskedText.secrets.length > 0) masked++;
  };
  yield* draining(table.each(order, write), lines);
  return masked;
}

async function writeSummary(
  selection: Selection,
  topics: readonly Topic[],
  format: Format,
  inputs: Inputs,
  options: Options,
): Promise<void> {
  const { audit, filter } = selection;
  const summary = finish(summarize(selection, topics, options.top));
  const unreadable = finish(
    select(audit, { ...filter, conditions: [...(filter.conditions ?? []), { facet: 'group', value: 'unreadable' }] }),
  );
  const items = readRows(unreadable, 0, options.top);
  await emitText(
    format === 'json' ? toJson(summaryJson(summary, items, inputs.skipped), 2) : summaryText(summary, { items, distinct: unreadable.size }),
    options,
  );
}

async function writeGroups(
  selection: Selection,
  format: ExportFormat,
  order: (selection: Selection) => Selection,
  { out = '', force }: Options,
): Promise<void> {
  const files = finish(groupFiles(selection, format)).map(({ name, filter }) => ({ filter, out: join(out, name), force }));
  const inputs = selection.audit.sources.map(({ name }) => name);
  for (const file of files) checkOverwrite(file, inputs);
  mkdirSync(out, { recursive: true });
  for (const file of files) await emitExport(exportRows(order(finish(select(selection.audit, file.filter))), format), file);
  tell(`Wrote ${counted(files.length, 'file')} to ${out}.`);
}

async function run(paths: string[], options: Options): Promise<void> {
  const format = options.eachGroup ? (options.format ?? 'list') : formatOf(options, FORMATS);
  const isSummaryFormat = format === 'text' || format === 'json';
  if (options.eachGroup && (!options.out || isSummaryFormat))
    throw new UserError('--each-group needs --out FOLDER, and a format other than text and json.');
  if (!options.eachGroup) checkOverwrite(options, paths);
  parseSite(options.site);

  const filter = filterOf(options);
  const isFiltered = Boolean(filter.search ?? filter.conditions?.length);
  const isSummary = format === 'json' || (format === 'text' && (options.show !== undefined || !(isFiltered || options.sort)));
  const topics = topicsOf(options);
  const settings = loadSettings(options, paths);
  const inputs = new Inputs(options);
  const audit = await scanInputs(inputs, paths, options.column, {
    settings,
    facets: isSummary && !isFiltered ? facetsFor(topics) : [],
    options: {
      site: options.site,
      includeSubdomains: options.subdomains ?? false,
      page: pageOptionsOf(options),
      pageTypes: options.pageType ?? settings.pageTypes,
    },
  });
  if (!audit) return;
  if (audit.total === 0) tell('No URLs were found.');

  const selection = finish(select(audit, filter));
  if (selection.unsearched > 0) tell(`Not searched, because too long for this pattern: ${counted(selection.unsearched, 'URL')}.`);
  if (isSummary) return writeSummary(selection, topics, format, inputs, options);
  const order = (rows: Selection): Selection => finish(sorted(rows, { by: options.sort ?? 'position', descending: options.descending }));
  if (format !== 'text')
    return options.eachGroup ? writeGroups(selection, format, order, options) : emitExport(exportRows(order(selection), format), options);
  const masked = await emit(rowLines(order(selection)), options);
  if (masked > 0) tell(`Secrets are masked in ${counted(masked, 'URL')}. --format list gives them as written.`);
}

export function addAudit(program: Command): void {
  const command = program
    .command('audit')
    .summary('count, group, filter and export URLs')
    .description('Summarizes the URLs of files, folders or standard input. With a filter, the text format lists the URLs that pass.')
    .argument('[files...]')
    .option('--site <host>', 'what counts as internal, if not the most common host', '')
    .option('--subdomains', "count the site's subdomains as internal")
    .option('--column <name>', 'of a table, log or sitemap: a header, a number or "all"')
    .option('--page-type <name=patterns>', 'such as docs=/docs/,/help/, in place of the built-in types', addPageType)
    .action(run);
  withOutputOptions(command, FORMATS)
    .option('--each-group', 'write each group to its own file in the folder --out')
    .option('--show <topics>', `in the summary: all, or any of ${ALL_TOPICS.map(hyphenated).join(', ')}`, someOf([...ALL_TOPICS, 'all']))
    .option('--top <count>', 'entries in each list of the summary', wholeNumber, 10);
  withRuleOptions(withInputOptions(withSamePageOptions(withFilterOptions(command))));
}
