import type { Command } from 'commander';
import { isGzip } from '../../core/files/bytes';
import {
  checkRedirects,
  flatten,
  readRedirectMap,
  REDIRECT_FAULTS,
  type RedirectFault,
  RedirectMap,
  type RedirectReport,
  type ReportedRule,
  siteOf,
} from '../../core/site/redirects';
import { finish } from '../../core/text/job';
import { counted, grouped } from '../../core/text/words';
import { type ParsedUrl, parseUrl } from '../../core/url/parsed-url';
import { isWellFormed } from '../../core/url/sameness';
import { UserError } from '../../core/user-error';
import { editedBytes } from '../edit/edited-bytes';
import { type Input, type InputOptions, Inputs } from '../input';
import { formatOf, wholeNumber, withInputOptions, withOutputOptions } from '../options';
import { checkOverwrite, emit, emitText, type OutputOptions } from '../output';
import { readSiteUrls } from '../sources';
import { columns, Exit, setExit, tell } from '../terminal';

const FORMATS = ['text', 'json'] as const;
const FAULTS = Object.keys(REDIRECT_FAULTS) as RedirectFault[];

interface RedirectsOptions extends InputOptions, OutputOptions {
  readonly old?: string;
  readonly new?: string;
  readonly site?: string;
  readonly flatten?: boolean;
  readonly format?: (typeof FORMATS)[number];
  readonly top: number;
}

const rowOf = (item: ReportedRule | string): string[] =>
  typeof item === 'string' ? [item] : [`line ${item.line}`, [item.from, ...(item.hops ?? [item.to])].join(' → '), item.reason ?? ''];

function reportText(report: RedirectReport, options: RedirectsOptions): string {
  const section = (title: string, count: number, items: readonly (ReportedRule | string)[]): string => {
    const more = items.length > options.top ? `  and ${grouped(items.length - options.top)} more\n` : '';
    return `\n${title}: ${grouped(count)}\n${columns(items.slice(0, options.top).map(rowOf))}${more}`;
  };
  const isAsked = (fault: RedirectFault): boolean =>
    fault === 'uncovered' ? options.old !== undefined : fault !== 'missingTargets' || options.new !== undefined;
  const sections = FAULTS.filter(isAsked).map((fault) => section(REDIRECT_FAULTS[fault], report[fault], report.details[fault]));
  if (report.unevaluated > 0) sections.push(section('Rules that cannot be evaluated', report.unevaluated, report.details.unevaluated));
  if (report.undecided > 0) sections.push(section('Old URLs that only those rules may cover', report.undecided, []));
  return `${counted(report.rules, 'rule')} (${report.format})\n${sections.join('')}`;
}

async function printFlattened(input: Input, map: RedirectMap, options: RedirectsOptions): Promise<void> {
  if (isGzip(input.bytes)) throw new UserError(`${input.name} is compressed. Unpack it first.`);
  const { edits, chainsLeft, loopsLeft } = finish(flatten(map));
  await emit(
    editedBytes(
      input,
      edits.map((edit) => [edit]),
    ),
    options,
  );
  tell(`Pointed ${counted(edits.length, 'rule')} at the final target.`);
  if (chainsLeft > 0) tell(`Left ${counted(chainsLeft, 'chain')} whose placeholders stand for addresses that go different ways.`);
  if (loopsLeft > 0) tell(`Left ${counted(loopsLeft, 'looping rule')}, which have no final target.`);
}

function siteNamed(site: string): ParsedUrl {
  const url = parseUrl(site.includes('://') ? site : `https://${site}`);
  if (!url.isWeb || !isWellFormed(url)) throw new UserError('--site takes a host or a web URL, such as https://example.com.');
  return url;
}

async function run(path: string, options: RedirectsOptions): Promise<void> {
  const format = options.flatten ? 'text' : formatOf(options, FORMATS);
  checkOverwrite(options);
  const input = await new Inputs(options).readOne(path);
  const oldUrls = options.old === undefined ? undefined : await readSiteUrls(new Inputs(options), [options.old], false);
  const newUrls = options.new === undefined ? undefined : await readSiteUrls(new Inputs(options), [options.new], true);
  if (process.exitCode) return;

  const written = readRedirectMap(input.text, input.name);
  const site = finish(siteOf(options.site === undefined ? (oldUrls ?? []) : [siteNamed(options.site)]));
  if (options.flatten) return printFlattened(input, new RedirectMap(written, site), options);
  const report = finish(checkRedirects(written, input.text, { site, old: oldUrls, new: newUrls }));
  await emitText(format === 'json' ? `${JSON.stringify(report, undefined, 2)}\n` : reportText(report, options), options);
  if (oldUrls && !newUrls && report.uncovered > 0) tell('Without --new, no old URL is known to still exist.');
  if (FAULTS.some((fault) => report[fault] > 0)) setExit(Exit.Findings);
}

export function addRedirects(program: Command): void {
  const command = program
    .command('redirects')
    .summary('check a redirect map for chains, loops, conflicts and gaps')
    .description('Checks a table of redirects, a _redirects file, a vercel.json or a crawl, and exits 1 if it has a fault.')
    .argument('<map>')
    .option('--old <file>', "the site's URLs before the move: a list, a sitemap, a crawl or a log")
    .option('--new <file>', 'its pages after the move')
    .option('--site <url>', 'the site that bare paths are on, if not the commonest in --old')
    .option('--flatten', 'print the map in its own format, with each chain cut to one hop')
    .action(run);
  withInputOptions(withOutputOptions(command, FORMATS).option('--top <count>', 'rules shown for each fault in text', wholeNumber, 20));
}
