import type { Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { InspectedUrl } from './inspected-url';
import { asDefendedUrl } from './evidence';
import { pastedUrl } from '../../url/loose';
import { pairDecoder } from './outline';

/** The URL that the value at `span` is. Undefined if, taken out of its surroundings, it would show what is masked in them. */
export function innerUrl(outer: ParsedUrl, span: Span, options: { readonly reveal: boolean }): string | undefined {
  const { outline, maskedText } = new InspectedUrl(outer, options.reveal);
  const decode = (raw: string): string => asDefendedUrl(pairDecoder(outline)(raw)) ?? pairDecoder(outline)(raw);
  const inner = decode(outer.input.slice(span.start, span.end));
  return !maskedText.covers(span) || new InspectedUrl(pastedUrl(inner, ''), false).maskedText.whole === decode(maskedText.text(span))
    ? inner
    : undefined;
}
