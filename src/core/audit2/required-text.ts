// The linear-time engine takes four times as long over a URL as the built-in one, which can safely look for a part without repeats.

const LITERAL = String.raw`(?:[\w/=&%:;,-]|\\[./?+d])`;
const CHOICE = String.raw`\((?:\?:)?${LITERAL}+(?:\|${LITERAL}+)*\)`;
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP].|x..|\d+|[^])`;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\[^]|[^\]\\])*\]`;
/** Its group is set for a token that means the same to both engines. */
const TOKEN = new RegExp(String.raw`(${LITERAL}|${CHOICE})|${ESCAPE}|${CLASS}|\{[\d,]*\}|[^]`, 'g');
/** Quoted text has other tokens, and a repeat after flags applies to what stands before them. */
const UNREAD = /\\Q|\(\?[\w-]*\)[*?{]/;
/** A stretch no longer than this is in nearly every URL. */
const TOO_SHORT = 2;

/** A built-in pattern that finds something wherever the valid RE2 `pattern` does: the longest fixed stretch of each alternative. */
export function requiredText(pattern: string): RegExp {
  const alternatives = [''];
  let stretch: string[] = [];
  let depth = 0;
  const endStretch = (): void => {
    const text = stretch.join('');
    if (text.length > Math.max(alternatives[0].length, TOO_SHORT)) alternatives[0] = text;
    stretch = [];
  };
  for (const { 0: token, 1: fixed } of UNREAD.test(pattern) ? [] : pattern.matchAll(TOKEN)) {
    if (/^[*?{]/.test(token)) stretch.pop();
    // Several choices in a row could backtrack exponentially.
    if (!fixed || (token.startsWith('(') && stretch.some((earlier) => earlier.startsWith('(')))) endStretch();
    if (fixed && depth === 0) stretch.push(token);
    else if (token === '|' && depth === 0) alternatives.unshift('');
    else depth += Number(token === '(') - Number(token === ')');
  }
  endStretch();
  return new RegExp(alternatives.join('|'), 'iu');
}
