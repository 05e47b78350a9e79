import type { Span } from '../../text/span';
import { counted } from '../../text/words';
import type { InspectedUrl } from './inspected-url';
import { clip } from './clip';
import type { PairRow, UrlPart, UrlPartKind } from './types';

/** The URL cut up for colouring. What lies between the named stretches is a delimiter. */
export function partsOf({ outline: { url, spans }, maskedText, query, fragmentPairs, omitted }: InspectedUrl): UrlPart[] {
  const parts: UrlPart[] = [];
  let reached = 0;
  const add = (kind: UrlPartKind, span: Span | undefined, text?: string): void => {
    if (!span || span.start >= span.end) return;
    if (reached < span.start) add('delimiter', { start: reached, end: span.start });
    parts.push({ kind, start: span.start, end: span.end, text: text ?? clip(maskedText.text(span)) });
    reached = span.end;
  };
  const addPairs = (kind: UrlPartKind, whole: Span | undefined, pairs: readonly PairRow[], omittedCount: number): void => {
    if (!whole) return;
    add(kind, { start: whole.start, end: pairs.at(0)?.start ?? whole.end });
    for (const pair of pairs) {
      add('key', { start: pair.start, end: pair.form === 'flag' ? pair.end : pair.valueSpan.start - 1 });
      add('value', pair.valueSpan);
    }
    if (omittedCount > 0) add(kind, { start: reached, end: whole.end }, `… (${counted(omittedCount, 'more parameter')})`);
  };
  for (const kind of ['scheme', 'username', 'password', 'host', 'port', 'path'] as const) add(kind, spans[kind]);
  addPairs('query', spans.query, query, omitted.query);
  addPairs('fragment', spans.fragment, fragmentPairs, omitted.fragmentPairs);
  add('delimiter', { start: reached, end: url.input.length });
  return parts;
}
