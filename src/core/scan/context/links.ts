// The evidence that a URL is a link, in each kind of document.
import type { Span } from '../../text/span';
import { matchesAt } from '../../text/sticky';
import { isInCodeSpan, regionAt } from '../regions';
import type { FileContext } from '.';
import { isCommand, lineBefore } from './command';

export type LinkTest = (file: FileContext, url: Span) => boolean;

const IN_LINK_ATTRIBUTE =
  /(?<=\s(?:(?:xlink:)?href|src|(?:form)?action|poster|cite|longdesc|background)\s{0,4}=\s{0,4}["']? {0,4}|\ssrcset=["'][^"'<>]{0,2000})/iy;
/** The second form is for a tag that has a `>` in an earlier attribute. */
const IN_TAG = /(?<=<[a-z][^<>]{0,2000}|\s[\w:@.-]{1,40}=(?:"[^"<]{0,500}|'[^'<]{0,500})?)/iy;
const CODE_ELEMENT = /<(?:pre|code|kbd|samp|tt)\b/iy;
const AFTER_ANCHOR = /(?<=<a\s(?:[^<>]{0,500}\s)?href=["']?)/iy;
const AFTER_STYLE_LINK = /(?<=(?:(?<!document\s{1,4})\burl\(\s{0,20}["']?|@import\s{0,20}["']))/iy;
const AFTER_IMAGE_LINK = /(?<=[[,] ?link="?)/y;
const AFTER_SITEMAP_ENTRY = /(?<=loc>\s{0,200}(?:<!\[CDATA\[\s{0,200})?|\shref=["'])/iy;
/** Code that nobody marked as such: an assignment, a member of an object, an argument or an option. */
const AFTER_CODE = /(?<=(?<![=-])= ?["']?|["']: ?["']|\w\(["']|(?:^|\s)--?[a-z][\w-]{0,40} ["']?|\w @ |\bfrom ["'])/y;

const isIn = (spans: readonly Span[], { start }: Span): boolean => regionAt(spans, start) !== undefined;

/** An anchor is still a link where code is only a typeface. */
function isInMarkupCode({ text, codeSpans }: FileContext, url: Span): boolean {
  const span = regionAt(codeSpans, url.start);
  return span !== undefined && !(matchesAt(CODE_ELEMENT, text, span.start) && matchesAt(AFTER_ANCHOR, text, url.start));
}

export const inRunningText: LinkTest = ({ text }, { start }) =>
  !matchesAt(AFTER_CODE, text, start) && !isCommand(lineBefore(text, start)) && !isInCodeSpan(text, start);

export const inSitemap: LinkTest = ({ text }, { start }) => matchesAt(AFTER_SITEMAP_ENTRY, text, start);

export const inStylesheet: LinkTest = ({ text }, { start }) => matchesAt(AFTER_STYLE_LINK, text, start);

export const inMarkdown: LinkTest = (file, url) => {
  const { text } = file;
  if (isIn(file.regions, url) || isInCodeSpan(text, url.start) || isInMarkupCode(file, url)) return false;
  return text.startsWith('](', url.start - 2) || matchesAt(IN_LINK_ATTRIBUTE, text, url.start) || inRunningText(file, url);
};

/** Hints ask this while the user types, so it runs no parser over the page. */
export const inHtml: LinkTest = (file, url) => {
  const { text } = file;
  const region = regionAt(file.regions, url.start);
  if (region) return region.kind === 'style' && inStylesheet(file, url);
  if (isInMarkupCode(file, url)) return false;
  if (matchesAt(IN_TAG, text, url.start)) return matchesAt(IN_LINK_ATTRIBUTE, text, url.start) || inStylesheet(file, url);
  // In a template or a component, what looks like text may be the code of another language.
  return /^x?html?$/.test(file.extension) && inRunningText(file, url);
};

/** Single backticks hold a link here, and double ones code. */
export const inRestructuredText: LinkTest = (file, url) =>
  !isIn(file.codeSpans, url) && (file.text[url.start - 1] === '<' || inRunningText(file, url));

export const inAsciidoc: LinkTest = (file, url) =>
  !isIn(file.codeSpans, url) && (matchesAt(AFTER_IMAGE_LINK, file.text, url.start) || inRunningText(file, url));

export const inLatex: LinkTest = (file, url) => !isIn(file.codeSpans, url) && !matchesAt(AFTER_CODE, file.text, url.start);
