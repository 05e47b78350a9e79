import { Escapes } from '../escapes';

const CONTROLS: Readonly<Partial<Record<string, string>>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  e: '\x1b',
  0: '\0',
};

/** Several backslashes before a slash or `u` come from JSON inside a JSON string. */
const PATTERN = /\\{1,7}\/|\\{1,2}u[0-9A-Fa-f]{4}|\\(?:u\{[0-9A-Fa-f]{1,5}\}|U000[0-9A-Fa-f]{5}|x[0-9A-Fa-f]{2}|[nrtbfvae0\\"'`$])/;

function decode(escape: string): string {
  if (escape.endsWith('/')) return '/';
  if (escape.length === 2) return CONTROLS[escape[1]] ?? escape[1];
  return String.fromCodePoint(parseInt(escape.replace(/[^0-9A-Fa-f]/g, ''), 16));
}

const SHORT_ESCAPES: Readonly<Partial<Record<string, string>>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const encode = (character: string): string => SHORT_ESCAPES[character] ?? `\\${character}`;

/** The backslash escapes that JSON, C and their descendants share, in a string between `quotes`. */
export const stringEscapes = (quotes: string): Escapes =>
  new Escapes({ leads: '\\', pattern: PATTERN, decode, required: new RegExp(`[\\\\\n\r\t${quotes}]`), encode });
