import { charAt } from '../text/char';
import { LIMITS } from '../limits';
import { matchEnd, matchesAt } from '../text/sticky';
import { PLAIN, startsNextUrl } from './anchor';
import type { Enclosure } from './enclosure';
import { templateEnd } from './template';

const TAG = /<[/!a-z]/iy;

/** The last stretch of the URL's body before `index`. Bounded, so that a long URL is still read in linear time. */
export const readSoFar = (text: string, body: number, index: number): string => text.slice(Math.max(body, index - LIMITS.context), index);

/** Where a URL that fills its string, attribute or the like ends, or -1 if other text comes before the closer. */
export function readLiteral(
  text: string,
  body: number,
  plainEnd: number,
  { escapes, allowsSpaces, quote }: Enclosure,
  closer: RegExp,
): number {
  let depth = 0;
  for (let index = plainEnd; depth <= LIMITS.bracketDepth;) {
    if (charAt(text, index) === quote) return index;
    const closesInner = depth > 0 && charAt(text, index) === ')';
    if (!closesInner && matchesAt(closer, text, index)) return index;
    if (index === text.length) break;

    let next = escapes.endAt(text, index);
    const isEscaped = next >= 0;
    const afterTemplate = templateEnd(text, index);
    const character = isEscaped ? escapes.rules.decode(text.slice(index, next)) : charAt(text, index);
    if (afterTemplate >= 0) next = afterTemplate;
    else if (character <= ' ' && !(allowsSpaces && character === ' ')) break;
    else if (character === '<' && matchesAt(TAG, text, index)) break;
    else if (',;|'.includes(character) && startsNextUrl(text, index, readSoFar(text, body, index))) return index;
    else if (!isEscaped && (character === '(' || closesInner)) depth += closesInner ? -1 : 1;
    index = matchEnd(PLAIN, text, Math.max(next, index + 1));
  }
  return -1;
}
