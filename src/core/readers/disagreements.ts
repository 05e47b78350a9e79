import { LIMITS } from '../limits';
import { withoutTabsAndNewlines } from '../url/layout';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { unquote } from '../urllib';
import { truncated } from '../text/words';
import type { JavaScriptReading } from './javascript';
import type { PythonJoin, PythonReading, PythonSplit } from './python';
import type { RfcReading } from './rfc3986';
import type { MaskedAnswer } from './traced-text';
import type { ReadOptions } from './types';

export interface AllReadings {
  readonly input: string;
  readonly options: ReadOptions;
  readonly javaScript: JavaScriptReading;
  readonly python: PythonReading;
  readonly join: PythonJoin | undefined;
  readonly rfc: RfcReading;
}

type UrlAttributes = NonNullable<JavaScriptReading['attributes']>;

/** The loudest first. One that only follows from another, as a different path from a different host, is left out. */
export function* disagreements(readings: AllReadings): Generator<string> {
  const { options, javaScript, python } = readings;
  const { url, attributes } = javaScript;
  const { split } = python;
  if (attributes && python.cause) yield `JavaScript accepts this URL. Python raises ValueError, because ${python.cause}.`;
  if (javaScript.cause && split) yield `JavaScript throws, because ${javaScript.cause}. ${howPythonAccepts(split)}`;
  if (attributes && split) {
    const resolution = url.isRelative ? aboutJoin(attributes, readings.join) : undefined;
    if (resolution) yield resolution;
    else if (!url.isRelative || url.hasAuthority) yield* aboutLocation(url, attributes, split, options);
    yield* aboutEnd(url, options);
  }
  if (split) yield* aboutPythonsOwn(split);
  yield* aboutRfc(readings);
}

const quoted = ({ shown }: MaskedAnswer): string => `“${truncated(shown, LIMITS.hoverText)}”`;

const named = (name: string, answer: MaskedAnswer): string => (answer.real === '' ? `no ${name}` : `the ${name} ${quoted(answer)}`);

const differ = (name: string, inJavaScript: MaskedAnswer, inPython: MaskedAnswer): string =>
  `JavaScript reads ${named(name, inJavaScript)}, and Python reads ${named(name, inPython)}.`;

function howPythonAccepts({ attributes: { scheme, hostname, path }, portCause }: PythonSplit): string {
  if (portCause) return `Python reads ${named('host', hostname)}, and raises ValueError only when the port is read.`;
  if (hostname.real !== '' || path.real === '') return `Python accepts it, with ${named('host', hostname)}.`;
  return `Python finds no host, and reads ${scheme.real === '' ? 'all of ' : ''}${quoted(path)} as the path.`;
}

/** Letter case, Punycode and the many ways to write one IPv6 address are only spelling. */
function isSameHost(url: ParsedUrl, hostname: string): boolean {
  if (url.hostKind === 'ipv6') return parseUrl(`http://[${hostname}]`).hostname === url.hostname;
  if (url.hostKind === 'opaque') return unquote(url.hostname).toLowerCase() === unquote(hostname).toLowerCase();
  if (url.scheme === 'file' && hostname === 'localhost') return true;
  const labels = [url.hostname, url.unicodeHostname].map((spelling) => spelling.split('.'));
  const written = hostname.normalize().split('.');
  return written.length === labels[0].length && written.every((label, index) => labels.some((spelling) => spelling[index] === label));
}

function* aboutLocation(url: ParsedUrl, attributes: UrlAttributes, split: PythonSplit, options: ReadOptions): Generator<string> {
  const { hostname, port, path } = split.attributes;
  if (!isSameHost(url, hostname.real)) yield differ('host', attributes.hostname, hostname);
  else if (split.portCause) yield `JavaScript accepts the port. Python raises ValueError when it is read, because ${split.portCause}.`;
  else if (port.real !== '' && Number(port.real) !== url.effectivePort) yield differ('port', attributes.port, port);
  else if (unquote(url.pathname || '/') !== unquote(pathProper(url, path.real, options).toWellFormed() || '/')) {
    yield differ('path', attributes.pathname, path);
  }
}

/** Without what `aboutEnd` tells of. */
function pathProper(url: ParsedUrl, path: string, options: ReadOptions): string {
  if (!options.allowFragments && url.hasFragment) return path.replace(/#.*/s, '');
  return url.pathEnd === url.end ? path.slice(0, Math.max(0, path.length - (url.input.length - url.end))) : path;
}

function aboutJoin({ href }: UrlAttributes, join: PythonJoin | undefined): string | undefined {
  if (!join?.url) return 'JavaScript accepts the base. Python’s urljoin raises ValueError.';
  if (parseUrl(join.url.real).href === href.real) return undefined;
  return `Against the base, JavaScript resolves it to ${quoted(href)}, and Python’s urljoin to ${quoted(join.url)}.`;
}

function* aboutEnd(url: ParsedUrl, options: ReadOptions): Generator<string> {
  if (!options.allowFragments && url.hasFragment) {
    yield `JavaScript splits off the fragment. With allow_fragments off, Python leaves it in the ${url.hasQuery ? 'query' : 'path'}.`;
  }
  if (url.end < url.input.length) yield 'JavaScript drops the spaces or control characters at the end. Python keeps them.';
}

function* aboutPythonsOwn({ dropped, params }: PythonSplit): Generator<string> {
  if (dropped.length > 0) {
    const keys = [...new Set(dropped.map(quoted))];
    const more = keys.length - LIMITS.hoverParameters;
    const list = `${keys.slice(0, LIMITS.hoverParameters).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
    const [noun, pronoun] = dropped.length === 1 ? ['value', 'it'] : ['values', 'them'];
    yield `searchParams keeps the blank ${noun} of ${list}. parse_qs drops ${pronoun} unless keep_blank_values is on.`;
  }
  if (params.real !== '') yield `urlparse takes ${quoted(params)} off the path as params. The others leave it in the path.`;
}

function* aboutRfc({ input, rfc, javaScript }: AllReadings): Generator<string> {
  if (/^[\0- ]/.test(input) || withoutTabsAndNewlines(input) !== input) {
    yield 'JavaScript and Python drop tabs and line breaks, and spaces at the start. The RFC 3986 expression keeps them.';
  } else if (rfc.scheme.real !== '' && javaScript.url.schemeEnd < 0) {
    yield `The RFC 3986 expression takes ${quoted(rfc.scheme)} for the scheme. JavaScript and Python do not accept it as one.`;
  }
}
