// The one definition of what a program or a reader fills in: `${a}`, `$A`, `{{ a }}`, `#{a}`, `{a}`, `%s`, `%A%`, `<a>`.
import { LIMITS } from '../limits';
import { charAt } from './char';
import { applyEdits, type Span } from './span';
import { execAt, matchEnd, matchesAt } from './sticky';

const LONGEST_EXPRESSION = 512;
const HTML_TAG = '(?:a|b|br|code|div|em|hr|i|img|li|p|pre|span|strong|sub|sup|td|tr|u|ul|wbr)';

/** `{{ a }}`, `{% a %}`, `${a}`, `#{a}`, `$(a)`: any text may stand between the brackets. */
const EXPRESSION = /\{[{%]|(?<=[$#])\{|(?<=\$)\(/y;
/** `{a + b}` and `{d['k']}` of a format string, but not `{" + a + "}`. */
const FIELD = /\{[\w$@][^{}\r\n"'`]{0,100}(?:[[(]["'][^{}\r\n]{0,100})?\}/y;
/** `<%= a %>`, `<?= $a ?>` and `<your-domain>`. */
const ANGLED = new RegExp(
  String.raw`<%[^\r\n]{0,200}?%>|<\?[^\r\n]{0,200}?\?>|(?<=^|[/=:.@#?&_-])(?:<|&lt;)(?!${HTML_TAG}\b[ />&])[a-z_][\w .:|-]{0,60}(?:>|&gt;)`,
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

const NO_ESCAPE = '(?![0-9A-Fa-f]{2})';
const AFTER_PERCENT = String.raw`(?:\(\w+\)|\d\$|\[\d\])?[-+#]?\d*(?:\.\d+)?l{0,2}[a-zA-Z@]`;
/** A printf verb that is not also a percent escape. */
export const FORMAT_VERB = new RegExp(`%${NO_ESCAPE}${AFTER_PERCENT}`);

const OTHER_FORMS = [
  String.raw`\$(?:(?:env:)?\w+(?:->\w+){0,8}|[@*#])`, // $A, $env:A, $this->a, $@
  String.raw`%(?:[A-Z]{2}[A-Z\d_]{1,60}|${NO_ESCAPE}[A-Za-z_]\w{2,60})%${NO_ESCAPE}(?![sdv]\b)|%%`, // %NAME%, but not %s_v%d
  String.raw`\\\([^()]{0,200}\)|\{(?::[^{}]{0,20})?\}`, // \(a), {}, {:02}
  '[$#]?(?<bracket>[{(<])',
].join('|');
const IN_ANY_TEXT = new RegExp(`${OTHER_FORMS}|${FORMAT_VERB.source}`, 'g');
/** There even `%02d` is a verb. */
const IN_FORMAT = new RegExp(`${OTHER_FORMS}|%${AFTER_PERCENT}`, 'g');
const AT_START = new RegExp(IN_ANY_TEXT.source, 'y');

function endOf(match: RegExpExecArray): number {
  const end = match.index + match[0].length;
  return match.groups?.bracket ? templateEnd(match.input, end - 1) : end;
}

export function placeholderSpans(text: string, isFormat = false): Span[] {
  const spans: Span[] = [];
  for (let from = 0, match; (match = execAt(isFormat ? IN_FORMAT : IN_ANY_TEXT, text, from));) {
    const end = endOf(match);
    if (end >= 0) spans.push({ start: match.index, end });
    from = Math.max(end, match.index + match[0].length);
  }
  return spans;
}

/** Where the placeholder that begins at `index` ends, or -1. */
export function placeholderEnd(text: string, index: number): number {
  const match = execAt(AT_START, text, index);
  return match ? endOf(match) : -1;
}

/** Whether a placeholder holds code in brackets that nothing else is written with. `$a` may be a price, and `#{"a":1}` a fragment. */
export const isCode = (placeholder: string): boolean => /^(?:\$\{|#\{ ?[\w@]|\{[{%]|[$\\]\(|<[%?])/.test(placeholder);

/** The placeholders that are code. No character in one is the URL's. */
export const codeSpans = (text: string): Span[] => placeholderSpans(text).filter(({ start, end }) => isCode(text.slice(start, end)));

/** `text` with letters in place of `placeholders`, so that it can be parsed as the URL that it will be. */
export const withoutPlaceholders = (text: string, placeholders: readonly Span[]): string =>
  applyEdits(
    text,
    placeholders.map((span) => ({ ...span, text: 'x'.repeat(span.end - span.start) })),
  );
