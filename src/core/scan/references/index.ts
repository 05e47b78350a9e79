import { LIMITS } from '../../limits';
import { execAt, matchEnd, matchesAt } from '../../text/sticky';
import { DIALECTS, type Language } from '../dialects';
import { type Enclosure, inEachQuote, isQuote } from '../enclosure';
import { NO_ESCAPES } from '../escapes';
import type { RegionKind } from '../regions';
import { roleOf } from '../roles';
import { SPACED_LENGTH } from '../spaces';
import { type FoundUrl, foundAt } from '../syntax';
import { templateEnd } from '../template';
import { readUrl } from '../text';
import { hasLinkSyntax, isLinkTarget } from './link-target';
import { METHOD, readRequest } from './request';
import { BARE_WWW, COLON_LEFT_OUT, DATA_URL, ENCODED_URL, NETWORK_PATH, PATH_WITH_QUERY, VARIABLE_BASE } from './shapes';

/** Finds the URLs that have no `://` to be found by. */
export interface SchemelessFinder {
  /** The offsets from `from` and before `to` at which one may begin, in order. */
  candidates(text: string, from: number, to: number): number[];
  read(text: string, start: number, region: RegionKind | undefined): FoundUrl | undefined;
}

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');
const sticky = (...patterns: RegExp[]): RegExp => new RegExp(anyOf(...patterns), 'y');

const WHOLE_WORD = `(?:${anyOf(NETWORK_PATH, PATH_WITH_QUERY, VARIABLE_BASE)})`;
const LITERAL = new RegExp(`(?<=(?<![\\w)\\]}]{3})["'\`]|${METHOD})${WHOLE_WORD}`);
/** Where a value needs no quotes. A line that begins with `//` is a comment there too. */
const UNQUOTED = new RegExp(`(?<=[ =])(?!//)${WHOLE_WORD}`);
const HAS_BARE_VALUES: ReadonlySet<Language> = new Set(['shell', 'recipe', 'yaml', 'settings', 'ini', 'properties', 'http', 'markdown']);

/** More than every link's target, and quick to search for. `isLinkTarget` decides. */
const MAY_BE_TARGET = /(?<=\]\(<?|\]:[ \t]{1,8}<?|= ?["']?|url\( ?["']?|@import ["']|\d[wx],\s{0,40})[^\s"'<>()#]/;
const HAS_TARGETS: ReadonlySet<Language> = new Set(['markdown', 'html', 'css']);
const MAY_BE_REQUEST = new RegExp(`(?<=(?:^|\\n)(?:${METHOD})?)\\S`);

const AT_COLON_LEFT_OUT = sticky(COLON_LEFT_OUT);
const AT_BARE_WWW = sticky(BARE_WWW);
const AT_DATA_URL = sticky(DATA_URL);
const AT_ENCODED_URL = sticky(ENCODED_URL);
const AT_LITERAL = sticky(LITERAL);
const AT_LITERAL_OR_UNQUOTED = sticky(LITERAL, UNQUOTED);
/** A place in the same page, a scheme, or code that gives the target: `@Model.Link`, `$path`, `var(--icon)`, `{link}`. */
const NO_REFERENCE = /[\s"'<>()#]|[a-z][\w+.-]{0,63}\\?:|[@$]\(?[\w.]+(?![\w./])|[\w-]{1,40}\((?:--|["'$])|(?<==)\{(?![{%])|&quot;|\\/iy;

function readTypo(language: Language, text: string, start: number, region: RegionKind | undefined): FoundUrl | undefined {
  const isTypo =
    matchesAt(AT_COLON_LEFT_OUT, text, start) || (matchesAt(AT_BARE_WWW, text, start) && isLinkTarget(language, text, start, region));
  const body = Math.max(start, matchEnd(AT_COLON_LEFT_OUT, text, start));
  return isTypo ? { ...readUrl(text, start, body, DIALECTS[language](text, start, region)), kind: 'schemeless' } : undefined;
}

const REST_OF_STRING = inEachQuote((quote) => new RegExp(`.{0,${SPACED_LENGTH}}?(?=\\\\?${quote})`, 'y'));

/** In quotes its data may hold markup and spaces. */
function readDataUrl(text: string, start: number, data: number, place: Enclosure): FoundUrl {
  const { end } = readUrl(text, start, data, place);
  const quote = text.charAt(start - 1);
  const rest = isQuote(quote) && !text.endsWith(';base64,', data) ? matchEnd(REST_OF_STRING[quote], text, end) : -1;
  return foundAt(text, start, Math.max(end, rest), 'reference', place.escapes);
}

/** `{{ link }}` alone says nothing about the URL that it will be. */
const isOneExpression = (text: string, { start, end }: FoundUrl): boolean =>
  templateEnd(text, /[$#]/.test(text[start]) ? start + 1 : start) >= end;

function readReference(language: Language, text: string, start: number, region: RegionKind | undefined): FoundUrl | undefined {
  const request = language === 'http' ? readRequest(text, start) : undefined;
  if (request) return request;
  const encodedEnd = matchEnd(AT_ENCODED_URL, text, start);
  if (encodedEnd >= 0) return foundAt(text, start, encodedEnd, 'reference', NO_ESCAPES);
  const place = (): Enclosure => DIALECTS[language](text, start, region);
  const data = matchEnd(AT_DATA_URL, text, start);
  if (data >= 0) return readDataUrl(text, start, data, place());
  const isTarget = HAS_TARGETS.has(language) && !matchesAt(NO_REFERENCE, text, start) && isLinkTarget(language, text, start, region);
  if (!isTarget && !matchesAt(HAS_BARE_VALUES.has(language) ? AT_LITERAL_OR_UNQUOTED : AT_LITERAL, text, start)) return undefined;
  const found: FoundUrl = { ...readUrl(text, start, start, place()), kind: 'reference' };
  if (found.end === start || isOneExpression(text, found)) return undefined;
  return isTarget || roleOf(text, found, language) !== 'pattern' ? found : undefined;
}

/** What to search for. The patterns for typos run on every file, and are written for V8 to skip along quickly. */
function searchesIn(language: Language, withReferences: boolean): RegExp[] {
  const typos = hasLinkSyntax(language) ? /https?;?\/\/|www\.(?<!\/www\.)/g : /https?;?\/\//g;
  if (!withReferences) return [typos];
  const references = [DATA_URL, ENCODED_URL, LITERAL];
  if (HAS_BARE_VALUES.has(language)) references.push(UNQUOTED);
  if (HAS_TARGETS.has(language)) references.push(MAY_BE_TARGET);
  if (language === 'http') references.push(MAY_BE_REQUEST);
  return [typos, new RegExp(anyOf(...references), 'g')];
}

/** Mistyped links are always found, so that a rule can report them. */
export function schemelessFinder(language: Language, withReferences: boolean): SchemelessFinder {
  const searches = searchesIn(language, withReferences);
  return {
    candidates(text, from, to) {
      const searched = text.slice(0, to + LIMITS.context);
      const starts: number[] = [];
      for (const search of searches)
        for (let match = execAt(search, searched, from); match && match.index < to; match = execAt(search, searched, match.index + 1))
          starts.push(match.index);
      return starts.sort((a, b) => a - b);
    },
    read: (text, start, region) =>
      readTypo(language, text, start, region) ?? (withReferences ? readReference(language, text, start, region) : undefined),
  };
}
