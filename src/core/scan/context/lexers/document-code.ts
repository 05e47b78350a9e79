// Where a document holds code. When in doubt these take too much, since a link that is taken for a value is only left alone.
import { lineStart } from '../../../text/lines';
import type { Span } from '../../../text/span';
import { execAt, indexOrEnd, matchEnd } from '../../../text/sticky';
import { isInCodeSpan, regionAt } from '../../regions';
import type { FileContext } from '..';

/** From each match of the global `opener` to the end that `endOf` gives for it. One that is itself in code opens nothing. */
const spansFrom =
  (opener: RegExp, endOf: (match: RegExpExecArray, from: number) => number) =>
  (text: string, { regions, family }: FileContext): Span[] => {
    const spans: Span[] = [];
    for (let from = 0, match; (match = execAt(opener, text, from));) {
      from = match.index + match[0].length;
      if (regionAt(regions, match.index) || (family === 'markdown' && isInCodeSpan(text, match.index))) continue;
      from = endOf(match, from);
      spans.push({ start: match.index, end: from - 1 });
    }
    return spans;
  };

const past = (text: string, closer: string, from: number): number => indexOrEnd(text, closer, from) + closer.length;

const TEMPLATE_OPENER =
  /<(pre|code|kbd|samp|tt|xmp|textarea|script|style)(?=[\s>])|\{%-? {0,4}(highlight|codeblock|capture)\b|<!--|<%|<\?php|\{[{%]|^---(?=\r?\n\w+:)/gi;
const TEMPLATE_CLOSERS: Readonly<Record<string, string>> = {
  '<!--': '-->',
  '<%': '%>',
  '<?php': '?>',
  '{{': '}}',
  '{%': '%}',
  '---': '\n---',
};

/** In HTML and Markdown: the elements that show code, comments, and the tags and front matter of template engines. */
export const templateCode = spansFrom(TEMPLATE_OPENER, (match, from) => {
  const [element, block] = [match.at(1), match.at(2)];
  return past(match.input, element ? `</${element}` : block ? `end${block}` : TEMPLATE_CLOSERS[match[0].toLowerCase()], from);
});

const PROSE_DIRECTIVES =
  'note|warning|tip|hint|important|caution|danger|attention|admonition|seealso|image|figure|list-table|version\\w+|deprecated';
/** A literal, a doctest, a directive, or a paragraph that ends in `::`. */
const RESTRUCTURED_OPENER = new RegExp(
  String.raw`\x60\x60[^\x60]{1,2000}\x60\x60|^ *(>>> )|^ *\.\. (?:\|.{1,80}\| )?(?!(?:${PROSE_DIRECTIVES})::)[\w:-]{1,60}::|::[ \t]*\r?$(?<!^ *\.\. .*\r?)`,
  'gm',
);
const TO_BLANK_LINE = /[^]*?(?=\n[ \t]*\r?\n|$)/y;

export const restructuredCode = spansFrom(RESTRUCTURED_OPENER, ({ 0: opener, 1: prompt, input }, from) => {
  if (opener.startsWith('`')) return from;
  if (prompt) return matchEnd(TO_BLANK_LINE, input, from);
  const start = lineStart(input, '\n', from);
  return execAt(new RegExp(String.raw`\n {0,${matchEnd(/ */y, input, start) - start}}\S`, 'g'), input, from)?.index ?? input.length;
});

/** A delimited block, a paragraph that is marked as source or indented, an attribute's definition, or a comment. */
const ASCIIDOC_OPENER =
  /^(?:([-.+/])\1{3,}|```)(?=\w*[ \t\r]*$)|^(\[(?:source|listing|literal)\b.*\r?\n(?![-.]{4})|(?<=\n\r?\n) +[^\s*.-])|^(?::[\w-]+:|\/\/).*/gm;

export const asciidocCode = spansFrom(ASCIIDOC_OPENER, (match, from) => {
  if (match.at(2)) return matchEnd(TO_BLANK_LINE, match.input, from);
  return match.at(1) !== undefined || match[0] === '```' ? past(match.input, `\n${match[0]}`, from) : from;
});

const LATEX_OPENER =
  /\\begin\{(\w*(?:[vV]erbatim|listing|minted|alltt|code|filecontents)\w*\*?)\}|\\(?:verb\*?|lstinline|texttt|mintinline\{\w+\})(\W)/g;

export const latexCode = spansFrom(LATEX_OPENER, (match, from) =>
  past(match.input, match.at(1) ? `\\end{${match[1]}}` : match[2].replace('{', '}'), from),
);
