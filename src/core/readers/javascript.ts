import { MASK } from '../secrets/find';
import type { Span } from '../text/span';
import { ERROR_CAUSES } from '../url/errors';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { splitPairs } from '../url/query';
import { quote, unquote_plus } from '../urllib';
import { answering, listing, throwing } from './reader';
import { type Answer, plainly, TracedText } from './source';
import type { Reader } from './types';

type Attribute = 'href' | 'protocol' | 'username' | 'password' | 'host' | 'hostname' | 'port' | 'pathname' | 'search' | 'hash';

const URL_NAME = 'JavaScript URL';
const PARAMS_NAME = 'JavaScript searchParams';
const ENCODED_MASK = quote(MASK);

export interface JavaScriptReading {
  readonly readers: Reader[];
  readonly url: ParsedUrl;
  /** Why `new URL` throws, if it does. */
  readonly cause?: string;
  readonly attributes?: Readonly<Record<Attribute, Answer>>;
}

export function readAsJavaScript(source: TracedText, base: string | undefined): JavaScriptReading {
  const url = parseUrl(source.text, base);
  if (url.failure) {
    const cause = base === undefined || parseUrl(base).valid ? ERROR_CAUSES[url.failure.name] : 'the base is not a valid URL';
    return { url, cause, readers: [throwing(URL_NAME, `TypeError: ${cause}`), throwing(PARAMS_NAME, 'Not reached: new URL throws')] };
  }
  const attributes = readAttributes(source, url, base);
  const query = url.spans.query ? source.slice(url.spans.query) : TracedText.of(url.query ?? '', []);
  return { url, attributes, readers: [answering(URL_NAME, attributes), readSearchParams(query)] };
}

function readAttributes(source: TracedText, url: ParsedUrl, base: string | undefined): Record<Attribute, Answer> {
  const { spans } = url;
  const standIn = source.hasSecret ? parseUrl(source.masked, base) : url;
  const read = (name: Attribute, span: Span | undefined): Answer => {
    if (!span) return plainly(url[name]);
    const written = source.slice(span);
    return written.conceal(url[name], () => [standIn[name].replaceAll(ENCODED_MASK, MASK), written.masked]);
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
function readSearchParams(query: TracedText): Reader {
  const decode = (span: Span): Answer => query.slice(span).read((text) => unquote_plus(text.toWellFormed()));
  return listing(PARAMS_NAME, splitPairs(query.text, 0, query.text.length), (pair) => [
    decode({ start: pair.start, end: pair.keyEnd }).shown,
    decode(pair.valueSpan),
  ]);
}
