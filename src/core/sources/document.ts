// Any file that no format accounts for: its URLs are those that the finder reports.
import { gather } from '../files/bytes';
import type { Pieces } from '../files/stream';
import { textOf } from '../files/utf8';
import { foundBlocks } from '../scan';
import { withLineFeeds } from '../scan/line-ends';
import type { Syntax } from '../scan/syntax';
import { indexOrEnd } from '../text/sticky';
import { type Batch, rowKindOf } from './batch';
import type { Rows } from './rows';

export async function* readDocument(pieces: Pieces, syntax: Syntax, rows: Rows): AsyncGenerator<Batch, void, void> {
  const bytes = await gather(pieces);
  const text = withLineFeeds(textOf(bytes, 0, bytes.length));
  let [line, lineStart, lineEnd] = [0, 0, indexOrEnd(text, '\n', 0)];
  for (const block of foundBlocks(text, syntax)) {
    for (const found of block) {
      for (; lineEnd < found.start; line++) lineEnd = indexOrEnd(text, '\n', (lineStart = lineEnd + 1));
      if (rows.addText(rowKindOf(found.kind), found.value, line, found.start - lineStart, found.end - found.start))
        rows.inText.push({ row: rows.size - 1, text, syntax, found });
    }
    if (rows.size > 0) yield rows;
    rows.keep(0, 0);
  }
}
