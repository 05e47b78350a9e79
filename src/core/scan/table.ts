import { LIMITS } from '../limits';
import { Anchors } from './anchor';
import { CellReader, QUOTED_CELL, restOfRow } from './cells';
import { prose } from './dialects/prose';
import { scanEntry } from './entry';
import { NO_ESCAPES } from './escapes';
import { lineStart } from '../text/lines';
import { URL_HEADER } from './list-evidence';
import { enclosure } from './enclosure';
import type { TableRow, Sink } from './syntax';
import type { TableLayout } from './table-layout';
import { scanText, TextSyntax } from './text';

const CELL_CLOSER = /\s{0,200}$/y;
const BARE = { whole: enclosure({ closer: CELL_CLOSER }), within: enclosure({}) };
const QUOTED = { whole: enclosure({ escapes: QUOTED_CELL, closer: CELL_CLOSER }), within: enclosure({ escapes: QUOTED_CELL }) };

/** Headers of columns that say where a page was found or what it points to, not which page it is. */
const SECONDARY_HEADER = /refer|source|canonical|redirect|image|from|parent|encoded/i;

function likeliestOf({ headers, lists }: TableLayout): number {
  const rank = (header: string): number => (URL_HEADER.test(header) ? 1 : 0) - (SECONDARY_HEADER.test(header) ? 2 : 0);
  const candidates = headers.map((header, column) => ({ column, rank: rank(header) })).filter(({ column }) => lists[column]);
  return candidates.sort((a, b) => b.rank - a.rank).at(0)?.column ?? -1;
}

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
    this.likeliestColumn = likeliestOf(layout);
  }

  override scan(text: string, from: number, to: number, sink: Sink): number {
    const { lists, bodyStart } = this.layout;
    const cells = this.cellsAt(text, from);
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
    for (let quote = nearby.lastIndexOf('"'); quote >= 0; quote = quote > 0 ? nearby.lastIndexOf('"', quote - 1) : -1) {
      if (floor + quote >= start || nearby[quote - 1] === '"' || nearby[quote + 1] === '"') continue;
      const opens = quote === 0 || edges.includes(nearby[quote - 1]);
      const closes = edges.includes(nearby[quote + 1]);
      if (closes && !opens) break;
      if (opens && !closes) start = lineStart(text, lineBreak, floor + quote);
    }
    return start;
  }

  readRow(text: string, start: number): TableRow {
    return this.cellsAt(text, start).readRow();
  }

  private cellsAt(text: string, start: number): CellReader {
    return new CellReader(text, this.layout.delimiter, this.layout.lineBreak, start);
  }
}
