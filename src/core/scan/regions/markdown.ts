import { Char, charAt, codeAt } from '../../text/char';
import { lineStart } from '../../text/lines';
import { execAt, indexOrEnd } from '../../text/sticky';
import { BlockReader } from './markdown-blocks';
import type { Lexer, Region } from './region';

const FRONT_MATTER = /(\ufeff?---[ \t]*\r?\n)(?=[\w"'#-])[^]{0,32768}?\n(?=(?:---|\.\.\.)[ \t]*(?:\r?\n|$))/y;

/** V8 finds these quicker as a pattern than as a string. */
const FOUR_SPACES = /[ ][ ][ ][ ]/g;
/** Code needs one of these. */
const SIGNS_OF_CODE: readonly ((text: string, from: number) => number)[] = [
  (text, from) => indexOrEnd(text, '```', from),
  (text, from) => indexOrEnd(text, '~~~', from),
  (text, from) => indexOrEnd(text, '\t', from),
  (text, from) => execAt(FOUR_SPACES, text, from)?.index ?? text.length,
];

/** An item at the margin, or text at the margin after an empty line, closes all that was open. */
function beginsAfresh(text: string, start: number): boolean {
  const first = codeAt(text, start);
  if (first <= Char.Space) return false;
  if (codeAt(text, start + 1) === Char.Space && '*-+'.includes(charAt(text, start))) return true;
  return codeAt(text, start - (codeAt(text, start - 2) === Char.Return ? 3 : 2)) === Char.LineFeed;
}

/** Front matter, and code blocks both fenced and indented. Lines are read only from a fresh start up to each sign of code. */
export const markdownRegions: Lexer = (text) => {
  const matter = execAt(FRONT_MATTER, text, 0);
  const regions: Region[] = matter ? [{ start: matter[1].length, end: matter[0].length - 1, kind: 'front-matter' }] : [];
  let signs = SIGNS_OF_CODE.map(() => -1);
  let nextSign = -1;
  let blocks = new BlockReader();
  for (let start = matter?.[0].length ?? 0, end; start < text.length; start = end + 1) {
    if (start > nextSign && !blocks.isInFence) {
      signs = signs.map((sign, index) => (sign < start ? SIGNS_OF_CODE[index](text, start) : sign));
      nextSign = Math.min(...signs);
      if (nextSign === text.length) break;
      let fresh = lineStart(text, '\n', nextSign);
      while (fresh > start && !beginsAfresh(text, fresh)) fresh = lineStart(text, '\n', fresh - 1);
      if (fresh > start) blocks = new BlockReader();
      start = fresh;
    }
    end = indexOrEnd(text, '\n', start);
    const line = text.slice(codeAt(text, start) === Char.ByteOrderMark ? start + 1 : start, charAt(text, end - 1) === '\r' ? end - 1 : end);
    if (!blocks.isCode(line)) continue;
    const before = regions.at(-1)?.end === start - 1 ? regions.pop() : undefined;
    regions.push({ start: before?.start ?? start, end, kind: 'code-block' });
  }
  return regions;
};
