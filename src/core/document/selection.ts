import { NO_ESCAPES } from '../scan/escapes';
import type { FoundUrl } from '../scan/syntax';
import type { Span } from '../text/span';
import { nestedUrl, parseLoose } from '../url/loose';
import type { LocatedUrl } from './located-url';

/** What follows `=` is a parameter's value. Any other URL is one of its own. */
const isNested = ({ text, found }: LocatedUrl): boolean => text[found.start - 1] === '=';

/** The finder takes `example.com/a` for a URL only in a list, but a person who selects it means one. */
function isLoneAddress(value: string): boolean {
  const url = parseLoose(value, '');
  return (url.valid || url.hasAuthority) && !/\s/.test(value);
}

/**
 * The URL that a person has marked out, wherever the finder would have ended it. `overlapped` are the finder's.
 * Undefined for a selection that only points at those: a piece of one, several, or whole lines.
 */
export function urlAsSelected(selected: string, span: Span, overlapped: readonly LocatedUrl[]): FoundUrl | undefined {
  const source = selected.trim();
  const start = span.start + selected.search(/\S/);
  const end = start + source.length;
  const first = overlapped.at(0);
  if (source === '' || /[\r\n\t]/.test(first ? selected : source) || !overlapped.slice(1).every(isNested)) return undefined;
  if (first?.span.start === start && first.span.end === end) return undefined;
  const escapes = first?.found.escapes ?? NO_ESCAPES;
  const value = escapes.decode(source);
  const url = nestedUrl(value) ?? (!first && isLoneAddress(value) ? parseLoose(value, '') : undefined);
  const kind = url?.form === 'schemeless' || url?.form === 'target' ? url.form : 'literal';
  return url && { start, end, value, kind, escapes, column: first?.found.column ?? -1 };
}
