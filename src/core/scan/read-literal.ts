import { charAt } from '../text/char';
import { LIMITS } from '../limits';
import { matchEnd, matchesAt } from '../text/sticky';
import { PLAIN, startsNextUrl } from './anchor';
import type { Enclosure } from './enclosure';
import { templateEnd } from './template';

/** How far a URL may go on after its first space. A scan that restarts at that space is then in step by the time it matters. */
export const SPACED_LENGTH = LIMITS.context / 2;

const TAG = /<[/!a-z]/iy;

/** The last stretch of the URL's body before `index`. Bounded, so that a long URL is still read in linear time. */
export const readSoFar = (text: string, body: number, index: number): string => text.slice(Math.max(body, index - LIMITS.context), index);

/** In a query's value, or among a driver's `;key=value` properties. */
const TAKES_SPACES = /^[^#]*\?[^#]*=[^#]*$|^[^/?#]*;.*\w/;
/** What follows the URL is a sentence, a command, a list or the rest of a request line. */
const OTHER_WORDS = / (?:\S{0,40}:\/\/|--?[a-z]|HTTP\/\d|[\d.]+[wx](?:,|$)|[-–—|>#]+ |&& |[A-Z_]+=)| [^&]*[a-z)][.:!] *$|^ [a-z ]+: |\w $/;

/** `end`, less the spaces before it, or -1 if the words after `firstSpace` are no part of a URL. */
function spacedEnd(text: string, firstSpace: number, end: number, spaces: Enclosure['spaces']): number {
  if (firstSpace < 0) return end;
  const rest = text.slice(firstSpace, end);
  return spaces === 'in-values' && OTHER_WORDS.test(rest) ? -1 : firstSpace + rest.trimEnd().length;
}

/** Where a URL that fills its string, attribute or the like ends, or -1 if other text comes before the closer. */
export function readLiteral(text: string, body: number, plainEnd: number, { escapes, spaces, quote }: Enclosure, closer: RegExp): number {
  let depth = 0;
  let firstSpace = -1;
  for (let index = plainEnd; depth <= LIMITS.bracketDepth;) {
    const closesInner = depth > 0 && charAt(text, index) === ')';
    if (charAt(text, index) === quote || (!closesInner && matchesAt(closer, text, index)))
      return spacedEnd(text, firstSpace, index, spaces);
    if (index === text.length || (firstSpace >= 0 && index - firstSpace > SPACED_LENGTH)) break;

    let next = escapes.endAt(text, index);
    const isEscaped = next >= 0;
    const afterTemplate = templateEnd(text, index);
    const character = isEscaped ? escapes.rules.decode(text.slice(index, next)) : charAt(text, index);
    if (afterTemplate >= 0) next = afterTemplate;
    else if (character === ' ' && spaces !== 'nowhere') {
      if (firstSpace < 0 && spaces === 'in-values' && !TAKES_SPACES.test(readSoFar(text, body, index))) break;
      if (firstSpace < 0) firstSpace = index;
    } else if (isBlank(character)) break;
    else if (character === '<' && matchesAt(TAG, text, index)) break;
    else if (/^[,;|]$/.test(character) && startsNextUrl(text, index, readSoFar(text, body, index)))
      return spacedEnd(text, firstSpace, index, spaces);
    else if (!isEscaped && (character === '(' || closesInner)) depth += closesInner ? -1 : 1;
    index = matchEnd(PLAIN, text, Math.max(next, index + 1));
  }
  return -1;
}

/** An escape may stand for nothing at all, as a continued line does. */
const isBlank = (character: string): boolean => character !== '' && character <= ' ';
