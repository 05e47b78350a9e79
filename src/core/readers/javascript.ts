import { MASK } from '../secrets';
import type { Span } from '../text/span';
import { ERROR_CAUSES } from '../url/errors';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { splitPairs } from '../url/query';
import { quote, unquote_plus } from '../urllib';
import { answering, listing, throwing } from './reader';
import { type MaskedAnswer, conceal, type TracedText } from './traced-text';
import type { ReaderReport } from './types';

type UrlAttribute = 'href' | 'protocol' | 'username' | 'password' | 'host' | 'hostname' | 'port' | 'pathname' | 'search' | 'hash';

const URL_NAME = 'JavaScript URL';
const PARAMS_NAME = 'JavaScript searchParams';
const ENCODED_MASK = quote(MASK);

export interface JavaScriptReading {
  readonly readers: ReaderReport[];
  readonly url: ParsedUrl;
  /** Why `new URL` throws, if it does. */
  readonly cause?: string;
  readonly attributes?: Readonly<Record<UrlAttribute, MaskedAnswer>>;
}

export function readAsJavaScript(source: TracedText, base: TracedText | undefined): JavaScriptReading {
  const url = parseUrl(source.text, base?.text);
  if (url.failure) {
    const cause = base === undefined || parseUrl(base.text).valid ? ERROR_CAUSES[url.failure.name] : 'the base is not a valid URL';
    return { url, cause, readers: [throwing(URL_NAME, `TypeError: ${cause}`), throwing(PARAMS_NAME, 'Not reached: new URL throws')] };
  }
  const attributes = readAttributes(source, url, base);
  const inherited = base && url.query !== undefined ? parseUrl(base.text).spans.query : undefined;
  const query = base && inherited && !url.hasQuery ? base.slice(inherited) : source.slice(url.spans.query ?? { start: 0, end: 0 });
  return { url, attributes, readers: [answering(URL_NAME, attributes), readSearchParams(query)] };
}

function readAttributes(source: TracedText, url: ParsedUrl, base: TracedText | undefined): Record<UrlAttribute, MaskedAnswer> {
  const { spans } = url;
  const standIn = source.hasSecret || base?.hasSecret ? parseUrl(source.masked, base?.masked) : url;
  const read = (name: UrlAttribute, span: Span | undefined): MaskedAnswer => {
    const written = span && source.slice(span);
    const guesses = (): string[] => [standIn[name].replaceAll(ENCODED_MASK, MASK), ...(written ? [written.masked] : [])];
    return conceal(url[name], [written, url.isRelative ? base : undefined], guesses);
  };
  return {
    href: read('href', url),
    protocol: read('protocol', spans.scheme && { start: url.start, end: url.schemeEnd + 1 }),
    username: read('username', spans.username),
    password: read('password', spans.password),
    host: read('host', spans.host && { start: url.hostStart, end: url.pathStart }),
    hostname: read('hostname', spans.host),
    port: read('port', spans.port),
    pathname: read('pathname', spans.path),
    search: read('search', spans.query && { start: url.pathEnd, end: url.queryEnd }),
    hash: read('hash', spans.fragment && { start: url.queryEnd, end: url.end }),
  };
}

/** `URLSearchParams` replaces bytes that are not UTF-8 just as Python does. */
function readSearchParams(query: TracedText): ReaderReport {
  const decode = (span: Span): MaskedAnswer => query.slice(span).read((text) => unquote_plus(text.toWellFormed()));
  return listing(PARAMS_NAME, splitPairs(query.text, 0, query.text.length), (pair) => [
    decode({ start: pair.start, end: pair.keyEnd }).shown,
    decode(pair.valueSpan),
  ]);
}
