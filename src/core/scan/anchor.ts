import { Char, isLetter, isSchemeChar } from '../char';
import { LIMITS } from '../limits';
import { execAt, matchEnd, matchesAt } from '../sticky';

const SLASH = String.raw`(?:\\{0,7}\/|\\{1,2}u002[fF]|\\x2[fF]|&#(?:47|x2[fF]);)`;
/** The colon after a scheme and what follows it up to the URL's body. */
const ANCHOR = new RegExp(String.raw`:(?:\/\/|${SLASH}{2}|(?<=[mM][aA][iI][lL][tT][oO]:))`, 'g');
const LONGEST_ANCHOR = 24;
const LONGEST_SCHEME = 64;

/** What may touch a scheme from the left without being part of it: `\n`, `%20`, a terminal's colour code, a word in a sentence. */
const ESCAPE_TAIL = /(?<=\\)(?:[nrt](?=[a-z]{3})|u[0-9a-f]{4}|x[0-9a-f]{2})|(?<=%)[0-9a-f]{2}|(?<=\[[\d;]{0,20})\d*m/iy;
const GLUED_WORD = /(?<![+]|^(?:x|x-[a-z]+|[a-z]+-[a-z]+)-|^(?:s|web|as|ms))(?:https?|mailto)$/i;
const JDBC_PREFIX = /(?<=\b(jdbc\\?:(?:[\w-]{1,24}\\?:){0,3}))/iy;

/** Finds the colons that may follow a scheme. It searches no more than a block ahead, so a slice of a scan stays short. */
export class Anchors {
  colon = -1;
  /** Where the URL goes on after `://`. */
  body = 0;
  /** There is no anchor between the last one and here. */
  private searchedTo = 0;
  private searched = '';

  constructor(private readonly text: string) {}

  /** Moves to the first anchor at or after `from`, and tells whether it comes before `to`. */
  seek(from: number, to: number): boolean {
    while (this.colon < from) {
      const start = Math.max(from, this.searchedTo);
      if (start >= to) return false;
      if (this.searched.length < Math.min(start + 2 * LONGEST_ANCHOR, this.text.length)) this.searched = this.text.slice(0, start + LIMITS.block);
      const body = matchEnd(ANCHOR, this.searched, start);
      if (body < 0) {
        this.searchedTo = this.searched.length === this.text.length ? Infinity : this.searched.length - LONGEST_ANCHOR;
      } else {
        this.body = body;
        this.colon = this.searched.lastIndexOf(':', body - 1);
      }
    }
    return this.colon < to;
  }
}

/** Where the scheme before `colon` begins, or -1 if there is none. */
export function schemeStart(text: string, colon: number): number {
  // Java's properties files write `https\://`.
  const end = text.charCodeAt(colon - 1) === Char.Backslash ? colon - 1 : colon;
  let start = end;
  while (start > 0 && end - start < LONGEST_SCHEME && isSchemeChar(text.charCodeAt(start - 1))) start--;
  if (!text.startsWith('http', start) || end - start > 'https'.length) start = withoutGluedText(text, start, end);
  // One letter is a Windows drive.
  if (end - start < 2) return -1;
  return text.charCodeAt(start - 1) === Char.Colon ? start - (execAt(JDBC_PREFIX, text, start)?.[1].length ?? 0) : start;
}

function withoutGluedText(text: string, from: number, end: number): number {
  let start = Math.max(from, matchEnd(ESCAPE_TAIL, text, from));
  const run = text.slice(start, Math.max(start, end));
  start += Math.max(run.search(GLUED_WORD), run.search(/(?<=\.\.|--)[a-z]/i), 0);
  while (start < end && !isLetter(text.charCodeAt(start))) start++;
  return start;
}

const NEXT_URL = /[,;|](?:[a-z][a-z0-9+]{1,24}:(?:\\{0,7}\/){2}|mailto:)/iy;

/** Whether the separator at `index` leads on to another URL. In a URL that already holds one, it goes on with that list. */
export const startsNextUrl = (text: string, index: number, soFar: string): boolean =>
  matchesAt(NEXT_URL, text, index) && !/:\\*\//.test(soFar);
