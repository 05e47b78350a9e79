import { applyEdits, type Edit, minimalEdit } from '../../text/span';
import { placeholderSpans, withoutPlaceholders } from '../../text/placeholders';
import type { Refusal } from './refusal';

const REFUSAL = {
  refusal:
    'The program adds to the end of this URL, here or where it uses its name. After this edit, that text would land in another part.',
};

/** The text before the query, then its pairs, then the fragment with its `#`. An expression's own `?`, `&` and `#` divide nothing. */
function partsOf(url: string): { head: string; pairs: string[]; fragment: string } {
  const [, head, query] = /^([^?#]*)([^#]*)/.exec(withoutPlaceholders(url, placeholderSpans(url))) ?? ['', '', ''];
  const pairs = Array.from(query.matchAll(/[?&][^&]*/g), ({ 0: { length }, index }) =>
    url.substring(head.length + index + 1, head.length + index + length),
  );
  return { head: url.slice(0, head.length), pairs, fragment: url.slice(head.length + query.length) };
}

/** For a URL that its program goes on with, as in `"…&q=" + term`: the same edits, but with the open parameter still last. */
export function keepingOpenEnd(url: string, edits: readonly Edit[]): readonly Edit[] | Refusal {
  const [before, after] = [partsOf(url), partsOf(applyEdits(url, edits))];
  if (before.fragment !== after.fragment) return REFUSAL;
  if (before.fragment !== '') return edits;
  const open = before.pairs.at(-1);
  if (open === undefined) return after.pairs.length === 0 && before.head.endsWith('/') === after.head.endsWith('/') ? edits : REFUSAL;
  // Its key may be renamed, or its value begun otherwise.
  const isEditedWithin =
    before.pairs.length === after.pairs.length && before.pairs.slice(0, -1).every((pair, index) => pair === after.pairs[index]);
  if (after.pairs.at(-1) === open || (isEditedWithin && edits.every(({ end }) => end < url.length))) return edits;
  const place = after.pairs.lastIndexOf(open);
  if (place < 0 && open !== '') return REFUSAL;
  const pairs = [...after.pairs.filter((_, index) => index !== place), open];
  return wholeExpressions(url, `${after.head}?${pairs.join('&')}`);
}

/** The least edit that cuts no expression. */
function wholeExpressions(url: string, edited: string): Edit[] {
  const expressions = placeholderSpans(url);
  return minimalEdit(url, { start: 0, end: url.length }, edited).map((edit) => {
    const start = expressions.find((span) => span.start < edit.start && edit.start < span.end)?.start ?? edit.start;
    const end = expressions.find((span) => span.start < edit.end && edit.end < span.end)?.end ?? edit.end;
    return { start, end, text: url.slice(start, edit.start) + edit.text + url.slice(edit.end, end) };
  });
}
