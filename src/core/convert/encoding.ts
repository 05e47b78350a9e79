import { BAD_ESCAPE, hasNonUtf8Bytes, percentDecode } from '../url/percent';
import { quote, quote_plus } from '../urllib';

/** They throw on a lone surrogate, which has no UTF-8 bytes. */
export const ENCODERS = {
  component: (text: string): string => encodeURIComponent(text),
  path: (text: string): string => quote(text),
  form: (text: string): string => quote_plus(text),
} as const;

export interface Unescaped {
  readonly text: string;
  /** Some escapes stand for bytes that a document cannot hold, and are still there. */
  readonly keptEscapes: boolean;
}

export type LineBreak = '\n' | '\r\n';

/** Controls but the tab, line and paragraph separators, and the byte order mark: editors rewrite or drop them. */
const FRAGILE = /%0d%0a|%(?!09)[01][0-9a-f]|%7f|%c2%[89][0-9a-f]|%e2%80%a[89]|%ef%bb%bf/gi;
const FRAGILE_OR_PERCENT = new RegExp(`${FRAGILE.source}|%25`, 'gi');

/** Undoes one layer of escapes, for a document whose lines end in `lineBreak`. No byte is lost. */
export function decode(text: string, lineBreak: LineBreak): Unescaped {
  const isKept = (escapes: string): boolean => percentDecode(escapes) !== lineBreak;
  const keptEscapes = hasNonUtf8Bytes(text) || (text.match(FRAGILE) ?? []).some(isKept);
  if (!keptEscapes) return { text: percentDecode(text), keptEscapes };
  // Beside an escape that stays, a bare `%` could not be told from the start of another.
  const shielded = text
    .replace(BAD_ESCAPE, '%25')
    .replace(FRAGILE_OR_PERCENT, (escapes) => (isKept(escapes) ? escapes.replaceAll('%', '%25') : escapes));
  return { text: percentDecode(shielded), keptEscapes };
}

export const decodeForm = (text: string, lineBreak: LineBreak): Unescaped => decode(text.replaceAll('+', ' '), lineBreak);
