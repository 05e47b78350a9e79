import { LIMITS } from '../../limits';
import { execAt, indexOrEnd, matchesAt } from '../../text/sticky';

/** A line break that leads on to more of the same paragraph: no blank line, item, row, heading or fence follows. */
const SOFT_BREAK = /\n(?![ \t>]{0,40}(?:\r?\n|[-+*|] |#{1,6} |\d{1,9}[.)] |```|~~~))/.source;
const REST = new RegExp(`(?:.|\\r|${SOFT_BREAK}){0,${LIMITS.context}}`, 'y');
const LEAD = new RegExp(`(?<=((?:.|\\r|${SOFT_BREAK}){0,${LIMITS.context}}))`, 'y');
const AT_SOFT_BREAK = new RegExp(SOFT_BREAK, 'y');
/** An escaped backtick opens nothing, and nor does a run that no run of its length closes. */
const SPAN_OR_TEXT = /\\.|(`+)(?!`)([^]*?[^`]\1(?!`))?/g;

function hasBacktickAhead(text: string, offset: number): boolean {
  const ahead = text.slice(offset, offset + LIMITS.context);
  const backtick = indexOrEnd(ahead, '`', 0);
  if (backtick === ahead.length) return false;
  const lineEnd = indexOrEnd(ahead, '\n', 0);
  return backtick < lineEnd || matchesAt(AT_SOFT_BREAK, text, offset + lineEnd);
}

/** Whether `offset` is in one of Markdown's code spans. A span lies within a paragraph, so the text nearby decides. */
export function isInCodeSpan(text: string, offset: number): boolean {
  if (!hasBacktickAhead(text, offset)) return false;
  const lead = execAt(LEAD, text, offset)?.[1] ?? '';
  for (const match of (lead + (execAt(REST, text, offset)?.[0] ?? '')).matchAll(SPAN_OR_TEXT))
    if (match.index + match[0].length > lead.length) return match.index < lead.length && match.at(2) !== undefined;
  return false;
}
