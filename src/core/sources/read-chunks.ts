import { checkSize } from '../files/bytes';
import type { Pieces } from '../files/stream';
import { LIMITS } from '../limits';
import type { Batch } from './batch';
import { Chunk } from './chunk';
import type { Reader } from './format';
import { Records } from './records';
import type { Rows } from './rows';

/** What is kept of the start of a line that is too long, to show it by. */
const KEPT_OF_LONG_LINE = 200;

/** Gathers pieces into chunks of whole lines, and has `reader` turn each into a batch. */
export async function* readChunks(
  pieces: Pieces,
  reader: Reader,
  column: number,
  lineBreak: string,
  rows: Rows,
  chunkBytes: number = LIMITS.chunkBytes,
): AsyncGenerator<Batch, void, void> {
  function read(length: number, isLast: boolean): number {
    const chunk = new Chunk(rows.bytes.subarray(0, length), lineBreak, isLast);
    const records = new Records(chunk, rows, rows.linesRead);
    const done = reader.read(chunk, records, column);
    if (!reader.readsWhole) rows.linesRead = records.lineAt(done);
    return done;
  }
  let enough = chunkBytes;
  for await (const piece of pieces) {
    for (let from = 0; from < piece.length; from += chunkBytes) {
      rows.append(piece.subarray(from, from + chunkBytes));
      const { top } = rows;
      if (reader.readsWhole) checkSize(top);
      if (reader.readsWhole || top < enough) continue;
      const length = rows.bytes.lastIndexOf(lineBreak.charCodeAt(0), top - 1) + 1;
      const done = read(length, false);
      if (rows.size > 0) yield rows;
      rows.keep(done, top);
      if (length === 0 && top > LIMITS.recordBytes) {
        // The zero byte makes the line unreadable, unless it was all zeros up to here.
        rows.keep(0, KEPT_OF_LONG_LINE);
        rows.appendText('\0');
      }
      // A long record is tried again only at twice its size, which keeps the work linear.
      enough = Math.max(chunkBytes, rows.top * 2);
    }
  }
  read(rows.top, true);
  yield rows;
}
