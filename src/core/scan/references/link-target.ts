import { matchesAt } from '../../text/sticky';
import type { Language } from '../dialects';
import { isInCodeSpan, type RegionKind } from '../regions';

/** Not `:href` or `th:src`, whose values are code. */
const ATTRIBUTE = /<[a-zA-Z][^<>]{0,1000}\s(?:href|HREF|xlink:href|src|SRC|srcset|data-src|action|formaction|poster|cite) ?= ?["']?/;
const LATER_IN_SRCSET = /\ssrcset=["'][^"'<>]{0,1000}\d[wx],\s{0,40}/;
const URL_FUNCTION = /\burl\( ?["']?/;
const IMPORT = /@import ["'](?=[^"'\n]{1,200}\.css\b)/;
const DESTINATION = /\]\(<?/;
const DEFINITION = /^ {0,3}\[(?!\^)[^\]\n]{1,200}\]:[ \t]{1,8}<?(?=\S{1,1000}(?:[ \t]{1,20}["'(].{0,400})?[ \t]{0,20}$)/;
const RESTRUCTURED_LINK = /(?<![:\w`])`[^`<>]{1,200}\s<(?=[^\s<>]{1,1000}(?<!_)>`_)/;

const after = (...openers: RegExp[]): RegExp => new RegExp(`(?<=${openers.map(({ source }) => source).join('|')})`, 'my');

const IN_STYLES = after(URL_FUNCTION, IMPORT);
const OPENERS: Readonly<Partial<Record<Language, RegExp>>> = {
  markdown: after(DESTINATION, DEFINITION, ATTRIBUTE, LATER_IN_SRCSET),
  html: after(ATTRIBUTE, LATER_IN_SRCSET, URL_FUNCTION),
  css: IN_STYLES,
  prose: after(RESTRUCTURED_LINK),
  asciidoc: after(/\blink:/),
  latex: after(/\\href\{/),
};

export const hasLinkSyntax = (language: Language): boolean => language in OPENERS;

/** Whether the document's own syntax says that a link's target begins at `start`. */
export function isLinkTarget(language: Language, text: string, start: number, region: RegionKind | undefined): boolean {
  const opener = region === 'style' ? IN_STYLES : region === undefined ? OPENERS[language] : undefined;
  return opener !== undefined && matchesAt(opener, text, start) && !(language === 'markdown' && isInCodeSpan(text, start));
}
