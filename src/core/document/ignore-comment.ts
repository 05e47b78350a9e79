import { LIMITS } from '../limits';
import { RULE_DESCRIPTIONS } from '../rules';
import { Char, codeAt } from '../text/char';
import type { Span } from '../text/span';

export const IGNORE_COMMENT = 'url-lens-ignore';
export const IGNORE_NEXT_LINE = `${IGNORE_COMMENT}-next-line`;

/** Rules are named in brackets, because words after the comment are the user's own. */
const COMMENT = new RegExp(String.raw`${IGNORE_COMMENT}(-next-line)?(?:\[([\w, -]*)\])?`, 'g');

/** Every rule, or those with these ids. */
export type IgnoredRules = 'all' | readonly string[];

export const NO_RULES: IgnoredRules = [];

const isLineBreak = (code: number): boolean => code === Char.LineFeed || code === Char.Return;

function lineStart(text: string, offset: number, least: number): number {
  while (offset > least && !isLineBreak(codeAt(text, offset - 1))) offset--;
  return offset;
}

function lineEnd(text: string, offset: number, most: number): number {
  while (offset < most && !isLineBreak(codeAt(text, offset))) offset++;
  return offset;
}

/** What the comments on the line of `span`, and those for the next line on the line above it, ignore there. */
export function ignoredByComments(text: string, { start, end }: Span): IgnoredRules {
  const least = Math.max(0, start - LIMITS.context);
  const own = lineStart(text, start, least);
  const above = own > least ? lineStart(text, own - (text.endsWith('\r\n', own) ? 2 : 1), least) : own;
  const before = text.slice(above, start);
  const after = text.slice(end, lineEnd(text, end, Math.min(text.length, end + LIMITS.context)));
  if (!before.includes(IGNORE_COMMENT) && !after.includes(IGNORE_COMMENT)) return NO_RULES;

  const named = [...`${before}\n${after}`.matchAll(COMMENT)]
    .filter((comment) => comment.index >= own - above || comment.at(1))
    .map((comment) => (comment.at(2) ?? '').split(/[, ]+/).filter((word) => RULE_DESCRIPTIONS.some(({ id }) => id === word)));
  return named.some((ids) => ids.length === 0) ? 'all' : named.flat();
}
