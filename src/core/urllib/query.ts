import { type QueryPair, splitPairs } from '../url/query';
import { quote_plus, unquote_plus } from './quoting';
import { ValueError } from './value-error';

type Scalar = string | number | boolean | null;
type QueryValue = Scalar | readonly Scalar[];
type QueryMapping = Iterable<readonly [Scalar, QueryValue]> | Readonly<Record<string, QueryValue>>;

export const isBlank = (pair: QueryPair): boolean => pair.rawValue === '';

export function parse_qsl(query: string, keepBlankValues = false, strictParsing = false): [string, string][] {
  if (strictParsing && query !== '' && query.split('&').some((field) => !field.includes('='))) throw new ValueError('bad query field');
  return splitPairs(query, 0, query.length)
    .filter((pair) => keepBlankValues || !isBlank(pair))
    .map((pair) => [unquote_plus(pair.rawKey), unquote_plus(pair.rawValue)]);
}

/** A Map, because an object would reorder numeric keys and swallow `__proto__`. */
export function parse_qs(query: string, keepBlankValues = false, strictParsing = false): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [key, value] of parse_qsl(query, keepBlankValues, strictParsing)) {
    if (values.get(key)?.push(value) === undefined) values.set(key, [value]);
  }
  return values;
}

/** Without `doseq` Python would send the `repr` of a list, which is refused here. */
export function urlencode(query: QueryMapping, doseq = false, safe = ''): string {
  const encode = (scalar: Scalar): string => quote_plus(pythonString(scalar), safe);
  const entries = Symbol.iterator in query ? [...query] : Object.entries(query);
  return entries
    .flatMap(([key, value]) => {
      if (value === null || typeof value !== 'object') return `${encode(key)}=${encode(value)}`;
      if (!doseq) throw new TypeError('A list of values needs doseq.');
      return value.map((item) => `${encode(key)}=${encode(item)}`);
    })
    .join('&');
}

function pythonString(scalar: Scalar): string {
  if (typeof scalar === 'boolean') return scalar ? 'True' : 'False';
  return scalar === null ? 'None' : String(scalar);
}
