import { charAt } from '../text/char';
import { LIMITS } from '../limits';
import { matchEnd, matchesAt } from '../text/sticky';

const LONGEST_EXPRESSION = 512;
const HTML_TAG = '(?:a|b|br|code|div|em|hr|i|img|li|p|pre|span|strong|sub|sup|td|tr|u|ul|wbr)';

/** `{{ a }}`, `{% a %}`, `${a}`, `#{a}`, `$(a)`: any text may stand between the brackets. */
const EXPRESSION = /\{[{%]|(?<=[$#])\{|(?<=\$)\(/y;
/** `{a + b}` and `{d['k']}` of a format string, but not `{" + a + "}`. */
const FIELD = /\{[\w$@][^{}\r\n"'`]{0,100}(?:[[(]["'][^{}\r\n]{0,100})?\}/y;
/** `<%= a %>`, `<?= $a ?>` and `<your-domain>`. */
const ANGLED = new RegExp(
  String.raw`<%[^\r\n]{0,200}?%>|<\?[^\r\n]{0,200}?\?>|(?<=[/=:.@#?&_-])(?:<|&lt;)(?!${HTML_TAG}\b[ />&])[a-z_][\w .:|-]{0,60}(?:>|&gt;)`,
  'iy',
);

function balancedEnd(text: string, start: number, closer: string): number {
  const opener = charAt(text, start);
  let depth = 0;
  for (let index = start; index < start + LONGEST_EXPRESSION && index < text.length && charAt(text, index) !== '\n'; index++) {
    if (charAt(text, index) === opener && ++depth > LIMITS.bracketDepth) break;
    if (charAt(text, index) === closer && --depth === 0) return index + 1;
  }
  return -1;
}

/** Where the template expression or placeholder at `index` ends, or -1. The spaces and quotes inside one do not end a URL. */
export function templateEnd(text: string, index: number): number {
  switch (charAt(text, index)) {
    case '{':
      return matchesAt(EXPRESSION, text, index) ? balancedEnd(text, index, '}') : matchEnd(FIELD, text, index);
    case '(':
      return matchesAt(EXPRESSION, text, index) ? balancedEnd(text, index, ')') : -1;
    case '<':
    case '&':
      return matchEnd(ANGLED, text, index);
    default:
      return -1;
  }
}
