// Options that several commands share.
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_PAGE_OPTIONS, type PageOptions } from '../core/url/sameness';
import { UserError } from '../core/user-error';
import { PAGE_ASPECTS, type PageAspect } from '../core/vocabulary/page-aspects';

export const repeatable = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** The core's names are in camel case, and a command line's have hyphens. */
export const hyphenated = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function oneOf<Name extends string>(names: readonly Name[], typed: string): Name {
  const name = names.find((known) => known === typed || hyphenated(known) === typed);
  if (!name) throw new InvalidArgumentError(`The choices are ${names.map(hyphenated).join(', ')}.`);
  return name;
}

/** For an option that takes several names, between commas or by being repeated. */
export const someOf =
  <Name extends string>(names: readonly Name[]) =>
  (typed: string, earlier: readonly Name[] = []): Name[] => [...earlier, ...typed.split(',').map((name) => oneOf(names, name.trim()))];

export function wholeNumber(typed: string): number {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(typed);
}

export const withRuleOptions = (command: Command): Command =>
  command
    .optionsGroup('Rules:')
    .option('--settings <file>', 'read the urlLens settings from here, not from the nearest .vscode/settings.json')
    .option('--no-settings', 'read no settings file')
    .option('--rule <id=level>', "set a rule's level: error, warning, information, hint, note or off", repeatable)
    .option('--ignore-host <host>', 'raise nothing for this host and its subdomains', repeatable)
    .option('--ignore-file <glob>', 'raise nothing in these files', repeatable)
    .option('--tracking-parameter <key>', 'one more tracking parameter', repeatable);

export const withInputOptions = (command: Command): Command =>
  command
    .optionsGroup('Input:')
    .option('--encoding <name>', 'of files with no byte order mark', 'utf-8')
    .option('--stdin-name <name>', 'the name of standard input, whose extension chooses the syntax', 'stdin');

export const withOutputOptions = (command: Command, formats: readonly string[]): Command =>
  command
    .optionsGroup('Output:')
    .addOption(new Option('--format <format>', 'by default text, or what the extension of --out says').choices(formats))
    .option('--out <path>', 'write to this file')
    .option('--force', 'replace it if it exists');

/** Whoever names such a file expects more than text under that name. */
const BINARY_EXTENSION = /^(?:xls[xmb]?|ods|numbers|docx?|pdf|parquet|sqlite|zip|gz)$/;

/** `--format`, or else what the extension of `--out` says. */
export function formatOf<Format extends string>(options: { format?: Format; out?: string }, formats: readonly Format[]): Format | 'text' {
  const extension = extname(options.out ?? '')
    .slice(1)
    .toLowerCase();
  const format = options.format ?? (extension === '' || extension === 'txt' ? 'text' : formats.find((known) => known === extension));
  if (format && !BINARY_EXTENSION.test(extension)) return format;
  const written = ['txt', 'csv', 'json', 'jsonl', 'html'].filter((known) => known === 'txt' || formats.includes(known as Format));
  throw new UserError(`A .${extension} file cannot be written. Name one that ends in .${written.join(', .')}.`);
}

const ASPECTS = Object.keys(PAGE_ASPECTS) as PageAspect[];
const aspectsThatAre = (ignored: boolean): string =>
  ASPECTS.filter((aspect) => DEFAULT_PAGE_OPTIONS[aspect] === ignored)
    .map(hyphenated)
    .join(', ');

export interface SamePageOptions {
  readonly ignore?: readonly PageAspect[];
  readonly keep?: readonly PageAspect[];
}

export const withSamePageOptions = (command: Command): Command =>
  command
    .optionsGroup('Same page:')
    .option('--ignore <aspects>', `also one page if they differ in: ${aspectsThatAre(false)}`, someOf(ASPECTS))
    .option('--keep <aspects>', `two pages if they differ in: ${aspectsThatAre(true)}`, someOf(ASPECTS));

export function pageOptionsOf({ ignore = [], keep = [] }: SamePageOptions): PageOptions {
  const options: Record<PageAspect, boolean> = { ...DEFAULT_PAGE_OPTIONS };
  for (const aspect of ignore) options[aspect] = true;
  for (const aspect of keep) options[aspect] = false;
  return options;
}
