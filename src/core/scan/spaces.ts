import { LIMITS } from '../limits';
import type { Enclosure } from './enclosure';

/** How far a URL may go on after its first space. A scan that restarts at that space is then in step by the time it matters. */
export const SPACED_LENGTH = LIMITS.context / 2;

/** Whether a URL whose body is `soFar` has reached its query, or a driver's `;key=value` properties. */
export const takesSpaces = (soFar: string): boolean => !soFar.includes('#') && /\?.|^[^/?;]*;./.test(soFar);

const ANOTHER_URL = / ["'(<]?[\w+]{2,24}:\/\//;
/** `'<a href="…?id=' + id + '">'`: the string was the outer one, and has ended. */
const CONCATENATION = /["'`] ?(?:[+.&]|\|\|) /;
const ANOTHER_PARAMETER = /\S[&;][\w$. [\]-]{1,60}=/;
const OTHER_WORDS = [
  // A command's options, pipes and variables
  / (?:--?[a-z][\w-]*(?: |=|$)|[|>#]+ |&& |[A-Z_]+=)/,
  // A request line, and an image's size in `srcset`
  / (?:HTTP\/\d|[\d.]+[wx](?:,|$))/,
  // A sentence, or a message that leads on to more
  / [-–—] | \w+ .*[a-z)][.!]$|^ [a-z ]+:(?: |$)|\w $/,
];

function isOtherText(text: string, firstSpace: number, end: number): boolean {
  const rest = text.slice(firstSpace, end);
  if (ANOTHER_URL.test(rest) || CONCATENATION.test(text.slice(firstSpace - 2, end))) return true;
  return !ANOTHER_PARAMETER.test(rest) && OTHER_WORDS.some((pattern) => pattern.test(rest));
}

/** A literal's `end` less the spaces before it, or -1 if the words after `firstSpace` are no part of the URL. */
export function spacedEnd(text: string, firstSpace: number, end: number, spaces: Enclosure['spaces']): number {
  if (firstSpace < 0) return end;
  return spaces === 'in-values' && isOtherText(text, firstSpace, end) ? -1 : firstSpace + text.slice(firstSpace, end).trimEnd().length;
}
