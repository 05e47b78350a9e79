import { LIMITS } from '../limits';
import type { Linter } from '../rules/linter';
import type { Sink } from '../scan/syntax';
import { applyEdits, type Edit } from '../text/span';
import type { LocatedUrl } from './located-url';

/** Edits of one URL's `url.input`. */
export interface Change {
  readonly located: LocatedUrl;
  readonly edits: readonly Edit[];
}

/** An escaped full stop at the end, say, must stay: the finder would take a plain one for the sentence's. */
const MOST_EDITS_LEFT_OUT = 3;

/**
 * For each change its edits of the document, or undefined if the finder would not then see the new URL in the old one's place.
 * The changes are in order and in one text, which can be scanned from `from`.
 */
export function verifyAll(changes: readonly Change[], from: number): (Edit[] | undefined)[] {
  const { text, syntax, origin } = changes[0].located;
  const windowStart = Math.max(0, from - LIMITS.context);
  const window = text.slice(windowStart, changes[changes.length - 1].located.found.end + syntax.reach);
  const toWindow = origin + windowStart;

  const sourceEdits = changes.map(({ located, edits }) => located.sourceEdits(edits));
  const windowEdits: Edit[] = [];
  let growth = 0;
  const expected = changes.map(({ located, edits }, index) => {
    const start = located.found.start - windowStart + growth;
    for (const edit of sourceEdits[index]) {
      growth += edit.text.length - (edit.end - edit.start);
      windowEdits.push({ start: edit.start - toWindow, end: edit.end - toWindow, text: edit.text });
    }
    return { start, end: located.found.end - windowStart + growth, value: applyEdits(located.url.input, edits) };
  });

  const edited = applyEdits(window, windowEdits);
  const seen = new Map<number, { end: number; value: string }>();
  const sink: Sink = { url: (found) => seen.set(found.start, found) };
  let reached = from - windowStart;
  return expected.map(({ start, end, value }, index) => {
    if (reached < end) reached = syntax.scan(edited, Math.max(reached, syntax.restartBefore(edited, start)), end, sink);
    const found = seen.get(start);
    return found?.end === end && found.value === value ? sourceEdits[index] : undefined;
  });
}

/** The document's edits for `edits` of `url.input`, or undefined if they would move where the URL ends. */
export const verifiedEdits = (located: LocatedUrl, edits: readonly Edit[]): Edit[] | undefined =>
  verifyAll([{ located, edits }], located.syntax.restartBefore(located.text, located.found.start))[0];

/** What "Normalize URL" does to `url.input` here: the safe edits that also leave the URL's end where it is. */
export function safeEditsInPlace(located: LocatedUrl, linter: Linter): Edit[] {
  const edits = linter.safeEdits(located);
  for (let leftOut = 0; leftOut <= MOST_EDITS_LEFT_OUT && edits.length > 0; leftOut++) {
    if (verifiedEdits(located, edits)) return edits;
    edits.pop();
  }
  return [];
}
