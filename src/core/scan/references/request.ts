import { execAt, matchesAt } from '../../text/sticky';
import { Escapes } from '../escapes';
import { type FoundUrl, foundAt } from '../syntax';

export const METHOD = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) {1,8}/.source;

const OPENS_REQUEST = new RegExp(`(?<=^${METHOD})|(?<=^)(?=https?://|\\{\\{[^{}\\n]{1,80}\\}\\}/)`, 'my');
/** Parameters that are commented out may lie between, but not the `###` that ends a request. */
const LINE_BREAK = /[ \t]{0,80}\r?\n(?:[ \t]{0,80}(?:#(?!##)|\/\/).{0,100}\r?\n){0,16}(?:[ \t]{0,80}(?=[?&])|[ \t]{1,80}(?=\/[^/*]))/;
const LINES = new RegExp(`.*(?:(?:${LINE_BREAK.source}).*)*`, 'y');
const JOINED = new Escapes({ leads: '\n', pattern: LINE_BREAK, decode: () => '' });

/** Matches at the start of a line that may go on with the request's target. */
export const CONTINUED_REQUEST = /[ \t]{0,80}[?&#/]/y;

/** The target of a request in a `.http` file, with the lines that continue it. */
export function readRequest(text: string, start: number): FoundUrl | undefined {
  const source = matchesAt(OPENS_REQUEST, text, start)
    ? execAt(LINES, text, start)?.[0]
        .split(/[ \t]HTTP\/\d/, 1)[0]
        .trimEnd()
    : undefined;
  if (source === undefined) return undefined;
  return foundAt(text, start, start + source.length, /^\w+:\/\//.test(source) ? 'literal' : 'reference', JOINED);
}
