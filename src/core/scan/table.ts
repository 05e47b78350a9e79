import { LIMITS } from '../limits';
import { Anchors } from './anchor';
import { CellReader, QUOTED_CELL, restOfRow } from './cells';
import { prose } from './dialects/prose';
import { scanEntry } from './entry';
import { NO_ESCAPES } from './escapes';
import { lineStart } from '../text/lines';
import { enclosure } from './enclosure';
import type { Sink } from './syntax';
import { likeliestColumn, type TableLayout } from './table-layout';
import { scanText, TextSyntax } from './text';

const CELL_CLOSER = /\s{0,200}$/y;
const BARE = { whole: enclosure({ closer: CELL_CLOSER }), within: enclosure({}) };
const QUOTED = { whole: enclosure({ escapes: QUOTED_CELL, closer: CELL_CLOSER }), within: enclosure({ escapes: QUOTED_CELL }) };

/** CSV and its relatives. */
export class TableSyntax extends TextSyntax {
  override readonly columns: readonly string[];
  override readonly likeliestColumn: number;
  override readonly reach = LIMITS.quotedCellLength;
  private readonly restOfRow: RegExp;

  constructor(private readonly layout: TableLayout) {
    super(prose);
    this.restOfRow = restOfRow(layout.delimiter, layout.lineBreak);
    this.columns = layout.headers;
    this.likeliestColumn = likeliestColumn(layout);
  }

  override scan(text: string, from: number, to: number, sink: Sink): number {
    const { lists, bodyStart } = this.layout;
    const cells = new CellReader(text, this.layout.delimiter, this.layout.lineBreak, from);
    const anchors = new Anchors(text);
    const lastList = lists.lastIndexOf(true);
    const holdsNoUrl = (start: number, end: number): boolean => !anchors.seek(start, end);
    while (!cells.endsRow || cells.next < Math.min(to, text.length)) {
      cells.advance();
      const { start, end, isQuoted } = cells;
      const column = start < bodyStart || cells.column >= lists.length ? -1 : cells.column;
      if (lists[cells.column]) {
        scanEntry(text, start, end, sink, column, isQuoted ? QUOTED_CELL : NO_ESCAPES);
      } else if (anchors.seek(start, end)) {
        const { whole, within } = isQuoted ? QUOTED : BARE;
        scanText(text.slice(0, end), anchors, start, end, (_, at) => (at === start ? whole : within), sink, column);
      }
      if (cells.column === lastList) cells.skipRow(this.restOfRow, holdsNoUrl);
    }
    return cells.next;
  }

  /** A quoted cell may hold line breaks, so the row may begin on an earlier line. */
  override restartBefore(text: string, offset: number): number {
    const { lineBreak, delimiter } = this.layout;
    const edges = `${delimiter}\r\n`;
    let start = lineStart(text, lineBreak, offset);
    const floor = Math.max(0, start - LIMITS.quotedCellLength);
    const nearby = text.slice(floor, start);
    if (!nearby.includes('"')) return start;
    for (let last = nearby.lastIndexOf('"'), first; last >= 0; last = first > 0 ? nearby.lastIndexOf('"', first - 1) : -1) {
      for (first = last; nearby[first - 1] === '"';) first--;
      // Only an odd run of quotes opens or closes a cell. One that could do either is taken to open it: starting early is harmless.
      if (floor + first >= start || (last - first) % 2 === 1) continue;
      if (first === 0 || edges.includes(nearby[first - 1])) start = lineStart(text, lineBreak, floor + first);
      else if (edges.includes(nearby[last + 1])) break;
    }
    return start;
  }
}
