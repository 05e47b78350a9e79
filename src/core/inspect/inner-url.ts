import type { Span } from '../span';
import type { ParsedUrl } from '../url/parsed-url';
import { Anatomy } from './anatomy';
import { asDefendedUrl } from './evidence';
import { pastedUrl } from './loose-url';
import { pairDecoder } from './outline';

/** The URL that the value at `span` is. Undefined if, taken out of its surroundings, it would show what is masked in them. */
export function innerUrl(outer: ParsedUrl, span: Span, options: { readonly reveal: boolean }): string | undefined {
  const { outline, veil } = new Anatomy(outer, options.reveal);
  const decode = (raw: string): string => asDefendedUrl(pairDecoder(outline)(raw)) ?? pairDecoder(outline)(raw);
  const inner = decode(outer.input.slice(span.start, span.end));
  return !veil.covers(span) || new Anatomy(pastedUrl(inner, ''), false).veil.whole === decode(veil.text(span)) ? inner : undefined;
}
