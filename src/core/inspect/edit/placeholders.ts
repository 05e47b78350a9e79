// A person who types one of their URL's own placeholders is moving it, so it is not encoded.
import { placeholderSpans } from '../../text/placeholders';
import type { Edit, Span } from '../../text/span';

export const placeholdersIn = (url: string): ReadonlySet<string> =>
  new Set(placeholderSpans(url).map(({ start, end }) => url.slice(start, end)));

const knownIn = (text: string, known: ReadonlySet<string>): Span[] =>
  placeholderSpans(text).filter(({ start, end }) => known.has(text.slice(start, end)));

/** Applies `encode` to all of `text` but the `known` placeholders. */
export function encodeAround(text: string, known: ReadonlySet<string>, encode: (text: string) => string): string {
  let encoded = '';
  let reached = 0;
  for (const { start, end } of knownIn(text, known)) {
    encoded += encode(text.slice(reached, start)) + text.slice(start, end);
    reached = end;
  }
  return encoded + encode(text.slice(reached));
}

/** The same change of `text`, widened so that it cuts no `known` placeholder in two. One that only renames a placeholder stays. */
export function withWholePlaceholders(text: string, edit: Edit, known: ReadonlySet<string>): Edit {
  if (/^\w*$/.test(text.slice(edit.start, edit.end) + edit.text)) return edit;
  const spans = knownIn(text, known);
  const cutAt = (offset: number): Span | undefined => spans.find(({ start, end }) => start < offset && offset < end);
  const [start, end] = [cutAt(edit.start)?.start ?? edit.start, cutAt(edit.end)?.end ?? edit.end];
  return { start, end, text: text.slice(start, edit.start) + edit.text + text.slice(edit.end, end) };
}
