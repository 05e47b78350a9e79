// Any file that no format accounts for: its URLs are those that the finder reports.
import { gather } from '../files/bytes';
import type { Pieces } from '../files/stream';
import { REPLACEMENT, textOf } from '../files/utf8';
import { LIMITS } from '../limits';
import type { Sink, Syntax, UrlKind } from '../scan/syntax';
import { lineBreakOf } from '../text/lines';
import type { Span } from '../text/span';
import { indexOrEnd } from '../text/sticky';
import { type Batch, RowKind } from './batch';
import { Rows } from './rows';

export const rowKindOf = (kind: UrlKind): RowKind =>
  kind === 'target' ? RowKind.Target : kind === 'schemeless' ? RowKind.Schemeless : RowKind.Absolute;

export async function* readDocument(
  pieces: Pieces,
  syntax: Syntax,
  column: number,
  ranges?: readonly Span[],
): AsyncGenerator<Batch, void, void> {
  const bytes = await gather(pieces);
  const text = textOf(bytes, 0, bytes.length);
  const lineBreak = lineBreakOf(text);
  const rows = new Rows(() => false);
  let [line, lineStart, lineEnd, taken] = [0, 0, indexOrEnd(text, lineBreak, 0), 0];
  function add(kind: RowKind, value: string, { start, end }: Span): void {
    for (; lineEnd < start; line++) lineEnd = indexOrEnd(text, lineBreak, (lineStart = lineEnd + 1));
    const { top } = rows;
    rows.appendText(value);
    rows.add(value.includes(REPLACEMENT) ? RowKind.Damaged : kind, top, rows.top, line, start - lineStart, end - start);
    taken = end;
  }
  for (const range of ranges ?? [{ start: 0, end: text.length }]) {
    const isWanted = (entry: Span, at: number): boolean =>
      (column < 0 || at === column) && entry.end > range.start && entry.start < range.end && entry.start >= taken;
    const sink: Sink = {
      url(found) {
        if (!isWanted(found, found.column)) return;
        rows.inText.push({ row: rows.size, text, syntax, found });
        add(rowKindOf(found.kind), found.value, found);
      },
      unreadable(entry, at) {
        if (isWanted(entry, at)) add(RowKind.NoUrl, text.slice(entry.start, entry.end), entry);
      },
    };
    const end = Math.min(range.end, text.length);
    for (let offset = range.start > 0 ? syntax.restartBefore(text, range.start) : 0; offset < end; rows.clear()) {
      offset = syntax.scan(text, offset, Math.min(offset + LIMITS.block * 8, end), sink);
      yield rows;
    }
  }
}
