import { Char, codeAt } from '../../text/char';
import { lineStart } from '../../text/lines';
import { execAt, indexOrEnd } from '../../text/sticky';
import { BlockReader } from './markdown-blocks';
import type { Lexer, Region } from './region';

const FRONT_MATTER = /(\ufeff?---[ \t]{0,80}\r?\n)(?=[\w"'#-])[^]{0,32000}?\n(?=(?:---|\.\.\.)[ \t]{0,80}(?:\r?\n|$))/y;

/** Front matter, and code blocks both fenced and indented. */
export const markdownRegions: Lexer = (text, from = 0, atRestart) => {
  const matter = from === 0 ? execAt(FRONT_MATTER, text, 0) : null;
  const regions: Region[] = matter ? [{ start: matter[1].length, end: matter[0].length - 1, kind: 'front-matter' }] : [];
  const blocks = new BlockReader(text);
  const addCode = (start: number, end: number): void => {
    const before = regions.at(-1)?.end === start - 1 ? regions.pop() : undefined;
    regions.push({ start: before?.start ?? start, end, kind: 'code-block' });
  };
  for (let start = matter?.[0].length ?? from, end; start < text.length; start = end + 1) {
    // The lines before the next such run need no reading.
    const fence = blocks.outerFence;
    const next = fence === undefined ? start : lineStart(text, '\n', indexOrEnd(text, fence, start));
    if (next > start) addCode(start, (start = next) - 1);
    if (start === text.length) break;
    end = indexOrEnd(text, '\n', start);
    const first = codeAt(text, start) === Char.ByteOrderMark ? start + 1 : start;
    if (blocks.isCode(first, end > first && codeAt(text, end - 1) === Char.Return ? end - 1 : end)) addCode(start, end);
    else if (blocks.beganAfresh && atRestart?.(start)) break;
  }
  return regions;
};
