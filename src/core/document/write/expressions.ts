// The parts of a URL that its program fills in: `$ID`, `${id}`, `{{ id }}`, `#{id}`, `%s`.
import { FORMAT_VERB } from '../../scan/context/places/embedded';
import { templateEnd } from '../../scan/template';
import { applyEdits, type Edit, type Span } from '../../text/span';
import { execAt } from '../../text/sticky';
import type { Refusal } from './refusal';

const OTHERS = String.raw`\$(?:\w+|[@*#])|\\\([^()]{0,200}\)|\{(?::[^{}]{0,20})?\}|%%|[$#]?(?<bracket>[{(<])`;
const IN_ANY_TEXT = new RegExp(`${OTHERS}|${FORMAT_VERB.source}`, 'g');
/** There even `%02d` is a verb. */
const IN_FORMAT = new RegExp(String.raw`${OTHERS}|%(?:\(\w+\)|\d\$|\[\d\])?[-+#]?\d*(?:\.\d+)?l{0,2}[a-zA-Z@]`, 'g');

/** Filled in by its place among its kind, not by a name. */
const POSITIONAL = /^(?:%(?![%(]|\d\$|\[)|\{[:}])/;
const DELIMITER = /[?&#]/;

export function expressionsIn(text: string, isFormat = false): Span[] {
  const spans: Span[] = [];
  for (let from = 0, match; (match = execAt(isFormat ? IN_FORMAT : IN_ANY_TEXT, text, from));) {
    from = match.index + match[0].length;
    const end = match.groups?.bracket ? templateEnd(text, from - 1) : from;
    if (end >= 0) spans.push({ start: match.index, end: (from = end) });
  }
  return spans;
}

/** `text` with letters in place of `expressions`, so that it can be parsed as the URL that it will be. */
export const withoutExpressions = (text: string, expressions: readonly Span[]): string =>
  applyEdits(
    text,
    expressions.map((span) => ({ ...span, text: 'x'.repeat(span.end - span.start) })),
  );

/** Each expression that `selects` matches, after the key of the parameter that it is part of. */
function withOwners(url: string, isFormat: boolean, selects: RegExp): string[] {
  const expressions = expressionsIn(url, isFormat);
  const plain = withoutExpressions(url, expressions);
  const ownerAt = (offset: number): string => execAt(/(?<=[?&#]([^?&#=]*)[^?&#]*)/y, plain, offset)?.[1] ?? '/';
  return expressions.flatMap(({ start, end }) => (selects.test(url.slice(start, end)) ? `${ownerAt(start)} ${url.slice(start, end)}` : []));
}

/** Set if the edits would cut an expression, or have it fill in another part of the URL. */
export function harmToExpressions(url: string, edits: readonly Edit[], isFormat = false): Refusal | undefined {
  const expressions = expressionsIn(url, isFormat);
  if (expressions.length === 0) return undefined;
  const edited = applyEdits(url, edits);
  const touching = edits.flatMap((edit) =>
    expressions.filter(({ start, end }) => edit.start < end && edit.end > start).map((span) => ({ edit, span })),
  );
  const [before, after] = [url, edited].map((text) =>
    String(withOwners(text, isFormat, POSITIONAL).map((owned) => (touching.length > 0 ? owned : ''))),
  );
  if (before !== after)
    return { refusal: 'The program fills in this URL’s placeholders in order, so they cannot be moved, added or removed.' };
  const isCut = touching.some(
    ({ edit, span }) => (edit.start < span.start && edit.end < span.end) || (edit.start > span.start && edit.end > span.end),
  );
  const known = withOwners(url, isFormat, DELIMITER);
  return isCut || withOwners(edited, isFormat, DELIMITER).some((owned) => !known.includes(owned))
    ? { refusal: 'The edit would cut through an expression in this URL, or move it to another part.' }
    : undefined;
}
