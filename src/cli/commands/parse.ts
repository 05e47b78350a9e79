import { type Command, Option } from 'commander';
import { toJson } from '../../core/audit/export/json';
import { gather } from '../../core/files/bytes';
import { decodeText, notValid } from '../../core/files/encoding';
import { describeUrl } from '../../core/inspect/details';
import { standaloneSubject } from '../../core/inspect/subject';
import { parseLoose, resolvedUrl } from '../../core/url/loose';
import { LIMITS } from '../../core/limits';
import { DEFAULT_READ_OPTIONS, readingsOf } from '../../core/readers';
import { MASK, masked } from '../../core/secrets';
import { ParsedUrl } from '../../core/url/parsed-url';
import { UserError } from '../../core/user-error';
import { detailsText } from '../details-text';
import { STANDARD_INPUT } from '../input-paths';
import { withRuleOptions } from '../options';
import { SettingsFiles, type SettingsOptions } from '../settings';
import { Exit, print, setExit, tell } from '../terminal';

interface ParseOptions extends SettingsOptions {
  readonly base: string;
  readonly format: 'text' | 'json';
  readonly reveal?: boolean;
  readonly readers?: boolean;
}

const ATTRIBUTES = ['href', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'] as const;

const attributesOf = (url: ParsedUrl): object =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, url[name].replaceAll(encodeURIComponent(MASK), MASK)]));

async function readStandardInput(): Promise<string> {
  const { text, encoding, isDamaged } = decodeText(await gather(process.stdin), 'utf-8');
  if (isDamaged) throw new UserError(notValid(encoding, 'Pass the URL as UTF-8.'));
  if (text.trim().includes('\n')) throw new UserError('parse reads one URL, on one line. For many, use audit --format jsonl.');
  return text.trim();
}

async function run(typed: string, options: ParseOptions): Promise<void> {
  const { base, format, reveal = false, readers = false } = options;
  const text = typed === STANDARD_INPUT ? await readStandardInput() : typed;
  if (text.length > LIMITS.window) throw new UserError(`A URL can have up to ${LIMITS.window} characters.`);
  const url = resolvedUrl(text, base);
  const subject = standaloneSubject(url);
  const details = describeUrl(subject, new SettingsFiles(options).sharedChecker().linterFor(subject), { reveal });
  const readings = readingsOf(parseLoose(text), { ...DEFAULT_READ_OPTIONS, base }, reveal);
  if (!details.valid) setExit(Exit.Findings);
  await print(
    format === 'text'
      ? detailsText(details, readings, readers)
      : toJson(
          { ...details, standard: attributesOf(reveal ? url : new ParsedUrl(masked(url, 'screen'), undefined, url.form)), ...readings },
          2,
        ),
  );
  if (details.hasSecrets && !reveal) tell('Secrets are masked. --reveal shows them.');
}

export function addParse(program: Command): void {
  const command = program
    .command('parse')
    .description('show what is in one URL, and exit 1 if it is not valid')
    .argument('<url>', 'or - to read it from standard input')
    .option('--base <url>', 'resolve it against this', '')
    .addOption(new Option('--format <format>').choices(['text', 'json']).default('text'))
    .option('--readers', 'also show how JavaScript, Python and RFC 3986 read it')
    .option('--reveal', 'do not mask secrets');
  withRuleOptions(command).action(run);
}
