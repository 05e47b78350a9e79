import { lineBreakOf } from '../text/lines';
import type { Span } from '../text/span';
import type { PlaceFilter } from './rows';

/** Passes the places of `text` that touch one of `ranges`. */
export function touching(text: string, ranges: readonly Span[]): PlaceFilter {
  const lineBreak = lineBreakOf(text);
  const lineStarts = [0];
  for (let end = text.indexOf(lineBreak); end >= 0; end = text.indexOf(lineBreak, end + 1)) lineStarts.push(end + 1);
  let next = 0;
  return (line, character, length) => {
    const start = lineStarts[line] + character;
    while (next > 0 && ranges[next - 1].end > start) next--;
    while (next < ranges.length && ranges[next].end <= start) next++;
    return next < ranges.length && ranges[next].start < start + length;
  };
}
