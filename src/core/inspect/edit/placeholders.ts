// What a program fills in. A person who types one of their URL's own placeholders is moving it, so it is not encoded.
import type { Edit } from '../../text/span';
import { ParsedUrl } from '../../url/parsed-url';

/** `${a}` `{{ a }}` `#{a}` `{a}`, `$(a)`, `<a>`, `$A`, `%(a)s` `%s` `%A%` */
const PLACEHOLDER = /[$#]?\{+[^{}]*\}+|\$\([^()]*\)|<[^<>]*>|\$\w+|%(?![\da-f]{2})(?:\w+%(?![\da-f]{2})|(?:\(\w+\))?[a-z])/gi;

/** `#{id}`, `${a ?? b}`, `{{ a && b }}`: code, in which no character is the URL's. */
const EXPRESSION = /#\{[\w@][^{}]*\}|\$\{[^{}]*\}|\{\{[^{}]*\}\}/g;

/** The URL at the same offsets, with nothing in its expressions that would end a component or a parameter. */
export function withInertExpressions(url: ParsedUrl): ParsedUrl {
  const text = url.input.replace(EXPRESSION, (expression) => expression.replace(/[#?&]/g, '$'));
  return text === url.input ? url : new ParsedUrl(text, undefined, url.form);
}

export const placeholdersIn = (url: string): ReadonlySet<string> => new Set(url.match(PLACEHOLDER));

/** Applies `encode` to all of `text` but the `known` placeholders. */
export function encodeAround(text: string, known: ReadonlySet<string>, encode: (text: string) => string): string {
  let encoded = '';
  let reached = 0;
  for (const { 0: placeholder, index } of text.matchAll(PLACEHOLDER)) {
    if (!known.has(placeholder)) continue;
    encoded += encode(text.slice(reached, index)) + placeholder;
    reached = index + placeholder.length;
  }
  return encoded + encode(text.slice(reached));
}

/** The same change of `text`, widened so that it cuts no `known` placeholder in two. One that only renames a placeholder stays. */
export function withWholePlaceholders(text: string, edit: Edit, known: ReadonlySet<string>): Edit {
  let { start, end } = edit;
  if (/^\w*$/.test(text.slice(start, end) + edit.text)) return edit;
  for (const { 0: placeholder, index } of text.matchAll(PLACEHOLDER)) {
    const isCutAt = (offset: number): boolean => known.has(placeholder) && index < offset && offset < index + placeholder.length;
    if (isCutAt(edit.start)) start = index;
    if (isCutAt(edit.end)) end = index + placeholder.length;
  }
  return { start, end, text: text.slice(start, edit.start) + edit.text + text.slice(edit.end, end) };
}
