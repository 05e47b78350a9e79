import type { Span } from '../text/span';
import { execAt } from '../text/sticky';

/** For a global pattern that never matches nothing. `matchAll` copies its pattern, which costs more than searching a URL. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = execAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Where `ending` is, which is how the match ends. */
export function endingOf(match: RegExpExecArray, ending: string): Span {
  const end = match.index + match[0].length;
  return { start: end - ending.length, end };
}
