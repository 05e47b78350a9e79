import type { Span } from '../text/span';
import { type QueryPair, splitPairs } from '../url/query';
import { unquote_plus, urljoin, urlparse } from '../urllib';
import { locateInNetloc, lowerHostname, type NetlocSpans } from '../urllib/netloc';
import { locateParts, type Parts } from '../urllib/parts';
import { isBlank } from '../urllib/query';
import type { ParseResult } from '../urllib/split';
import { ValueError } from '../urllib/value-error';
import { answering, listing, throwing } from './reader';
import { type MaskedAnswer, conceal, plainly, type TracedText } from './traced-text';
import type { ReaderReport, ReadOptions } from './types';

type NetlocAttribute = keyof NetlocSpans;
type PythonAttribute = keyof Parts<string> | NetlocAttribute;

const NAMES = { urlparse: 'Python urlparse', urlsplit: 'Python urlsplit', parse_qs: 'Python parse_qs', urljoin: 'Python urljoin' };
const NONE: MaskedAnswer = { real: '', shown: 'None' };
const NOWHERE: Span = { start: 0, end: 0 };

export interface PythonSplit {
  /** Those of `urlsplit`. */
  readonly attributes: Readonly<Record<PythonAttribute, MaskedAnswer>>;
  /** What `urlparse` takes off the path. */
  readonly params: MaskedAnswer;
  /** Why reading `port` raises, if it does. */
  readonly portCause?: string;
  /** The keys of the pairs that `parse_qs` drops. */
  readonly dropped: readonly MaskedAnswer[];
}

export interface PythonReading {
  readonly readers: ReaderReport[];
  /** Why splitting raises, if it does. */
  readonly cause?: string;
  readonly split?: PythonSplit;
}

function orError<Result>(call: () => Result): Result | ValueError {
  try {
    return call();
  } catch (error) {
    if (error instanceof ValueError) return error;
    throw error;
  }
}

/** `source` is without the characters that Python ignores. */
export function readAsPython(source: TracedText, options: ReadOptions): PythonReading {
  const parsed = orError(() => urlparse(source.text, options.scheme, options.allowFragments));
  if (parsed instanceof ValueError) {
    const raising = [NAMES.urlparse, NAMES.urlsplit].map((name) => throwing(name, String(parsed)));
    return { cause: parsed.message, readers: [...raising, throwing(NAMES.parse_qs, 'Not reached: urlsplit raises')] };
  }
  const spans = locateParts(source.text, options.allowFragments);
  const [netloc, path, query, fragment] = [spans.netloc, spans.path, spans.query, spans.fragment].map((span) =>
    source.slice(span ?? NOWHERE),
  );
  const { portCause, ...inNetloc } = readNetloc(netloc, parsed);
  const scheme = spans.scheme ? source.slice(spans.scheme).read((text) => text.toLowerCase()) : plainly(parsed.scheme);
  const head = { scheme, netloc: netloc.read() };
  const tail = { query: query.read(), fragment: fragment.read(), ...inNetloc };
  const attributes = { ...head, path: path.read(), ...tail };
  const params = path.slice({ start: parsed.path.length + 1, end: path.text.length }).read();

  const pairs = splitPairs(query.text, 0, query.text.length);
  const isKept = (pair: QueryPair): boolean => options.keepBlankValues || !isBlank(pair);
  return {
    split: { attributes, params, portCause, dropped: pairs.filter((pair) => !isKept(pair)).map((pair) => keyOf(query, pair)) },
    readers: [
      answering(NAMES.urlparse, { ...head, path: path.slice({ start: 0, end: parsed.path.length }).read(), params, ...tail }),
      answering(NAMES.urlsplit, attributes),
      readParseQs(query, pairs.filter(isKept)),
    ],
  };
}

function readNetloc(netloc: TracedText, parsed: ParseResult): Record<NetlocAttribute, MaskedAnswer> & { portCause?: string } {
  const spans = locateInNetloc(netloc.text);
  const port = orError(() => parsed.port);
  const writtenPort = netloc.slice(spans.port);
  const answers = {
    username: spans.username ? netloc.slice(spans.username).read() : NONE,
    password: spans.password ? netloc.slice(spans.password).read() : NONE,
    hostname: parsed.hostname === null ? NONE : netloc.slice(spans.hostname).read(lowerHostname),
  };
  if (port instanceof ValueError) return { ...answers, port: { real: '', shown: String(port) }, portCause: port.message };
  return { ...answers, port: port === null ? NONE : conceal(String(port), [writtenPort], () => [writtenPort.masked]) };
}

const keyOf = (query: TracedText, pair: QueryPair): MaskedAnswer => query.slice({ start: pair.start, end: pair.keyEnd }).read(unquote_plus);

function readParseQs(query: TracedText, pairs: readonly QueryPair[]): ReaderReport {
  const groups = new Map<string, QueryPair[]>();
  for (const pair of pairs) {
    const key = unquote_plus(pair.rawKey);
    if (groups.get(key)?.push(pair) === undefined) groups.set(key, [pair]);
  }
  return listing(NAMES.parse_qs, [...groups.values()], (group) => [
    keyOf(query, group[0]).shown,
    { shown: JSON.stringify(group.map((pair) => query.slice(pair.valueSpan).read(unquote_plus).shown)) },
  ]);
}

export interface PythonJoin {
  readonly reader: ReaderReport;
  /** Unset where `urljoin` raises. */
  readonly url?: MaskedAnswer;
}

export function joinAsPython(source: TracedText, base: TracedText, allowFragments: boolean): PythonJoin {
  const join = (form: 'text' | 'masked'): string | ValueError => orError(() => urljoin(base[form], source[form], allowFragments));
  const joined = join('text');
  if (joined instanceof ValueError) return { reader: throwing(NAMES.urljoin, String(joined)) };
  const url = conceal(joined, [source, base], () => [join('masked')].filter((guess) => typeof guess === 'string'));
  return { url, reader: answering(NAMES.urljoin, { result: url }) };
}
