// What the families' grammars have in common: values, lists of them, and properties.
import { LIMITS } from '../../limits';
import type { Span } from '../../text/span';
import { execAt } from '../../text/sticky';
import { splitPairs } from '../query';
import { ADDRESS } from './spellings';
import type { ConnectionProperty, ConnectionServer, ConnectionValue, DriverSpelling } from './types';

/** Undefined if there is nothing in the span. */
export const valueAt = (span: Span | undefined, spelling: DriverSpelling): ConnectionValue | undefined =>
  span && span.start < span.end ? { start: span.start, end: span.end, spelling } : undefined;

/** Where the named groups of a sticky pattern with the `d` flag are, if it matches at `index`. */
export function groupsAt(pattern: RegExp, text: string, index: number): Partial<Record<string, Span>> | undefined {
  const match = execAt(pattern, text, index);
  return match ? groupsOf(match, 0) : undefined;
}

/** The same for the matches of a global pattern within a span, up to as many as a view shows. */
export function groupsWithin(pattern: RegExp, text: string, { start, end }: Span): Partial<Record<string, Span>>[] {
  const found: Partial<Record<string, Span>>[] = [];
  for (const match of text.slice(start, end).matchAll(pattern)) {
    if (found.push(groupsOf(match, start)) === LIMITS.detailRows) break;
  }
  return found;
}

function groupsOf(match: RegExpExecArray, offset: number): Partial<Record<string, Span>> {
  const groups = Object.entries<[number, number] | undefined>(match.indices?.groups ?? {});
  return Object.fromEntries(groups.map(([name, range]) => [name, range && { start: offset + range[0], end: offset + range[1] }]));
}

const HOST_AND_PORT = /(?<host>\[[^\][]*\]|(?:\$\{[^{}]*\}|[^:,;])+)(?::(?<port>[^,;]*))?/dg;

/** `a:1,[::1]:2,c` */
export const serversIn = (text: string, list: Span, hostSpelling = ADDRESS): ConnectionServer[] =>
  groupsWithin(HOST_AND_PORT, text, list).flatMap(({ host, port }) => serverOf(valueAt(host, hostSpelling), valueAt(port, ADDRESS)));

export const serverOf = (host: ConnectionValue | undefined, port?: ConnectionValue): ConnectionServer[] => (host ? [{ host, port }] : []);

/** The matches of a pattern that has the groups `name` and `value`. */
export const propertiesIn = (pattern: RegExp, text: string, list: Span, spelling: DriverSpelling): ConnectionProperty[] =>
  groupsWithin(pattern, text, list).flatMap(({ name, value }) => (name && value ? [{ ...value, spelling, name }] : []));

export const queryProperties = (text: string, query: Span | undefined, spelling: DriverSpelling): ConnectionProperty[] =>
  query
    ? splitPairs(text, query.start, query.end).map(({ start, keyEnd, valueSpan }) => ({
        ...valueSpan,
        spelling,
        name: { start, end: keyEnd },
      }))
    : [];

/** Looks properties up by names separated by spaces, in any letter case. Of several, the last wins. */
export const propertyFinder =
  (text: string, properties: readonly ConnectionProperty[]) =>
  (names: string): ConnectionProperty | undefined =>
    properties.findLast(({ name }) => names.split(' ').includes(text.slice(name.start, name.end).toLowerCase()));
