import { LIMITS } from '../limits';
import type { FileContext } from '../scan/context';
import type { FoundUrl, Syntax } from '../scan/syntax';
import type { Span } from '../text/span';
import { LocatedUrl } from './located-url';

/** Text that is costly to have whole, such as an editor's. A string is one too. */
export interface TextSource {
  readonly length: number;
  slice(start: number, end: number): string;
}

export interface UrlBlock {
  readonly urls: LocatedUrl[];
  /** Where a scan can go on from. */
  readonly next: number;
}

/** Scans `span` in a window, which grows while a URL may run out of it. Undefined once its margin would pass `widest`. */
function scanWindow(
  source: TextSource,
  syntax: Syntax,
  span: Span,
  isRestart: boolean,
  widest: number,
  context?: FileContext,
): UrlBlock | undefined {
  for (let margin = 2 * (syntax.reach + LIMITS.context); margin < 4 * widest; margin *= 4) {
    const origin = Math.max(0, span.start - margin);
    const text = source.slice(origin, Math.min(source.length, span.end + margin));
    const from = isRestart ? span.start - origin : syntax.restartBefore(text, span.start - origin);
    if (origin > 0 && from < LIMITS.context) continue;
    const urls: LocatedUrl[] = [];
    const url = (found: FoundUrl): number => urls.push(new LocatedUrl(text, syntax, found, origin, context));
    const next = syntax.scan(text, from, span.end - origin, { url });
    if (origin + text.length === source.length || next + syntax.reach <= text.length) return { urls, next: origin + next };
  }
  return undefined;
}

/** `span.start` is 0 or an earlier result's `next`. */
export const locateFrom = (source: TextSource, syntax: Syntax, span: Span, context?: FileContext): UrlBlock =>
  scanWindow(source, syntax, span, true, Infinity, context) ?? { urls: [], next: source.length };

/** The URLs that overlap or touch `span`, read from the text near it alone. */
export function locateAround(source: TextSource, syntax: Syntax, span: Span, context?: FileContext): LocatedUrl[] {
  const urls = scanWindow(source, syntax, { start: span.start, end: span.end + 1 }, false, LIMITS.window, context)?.urls ?? [];
  return urls.filter((located) => located.span.start <= span.end && located.span.end >= span.start);
}
