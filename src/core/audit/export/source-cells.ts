import type { Audit } from '../audit';
import { Offsets } from '../store/offsets';
import type { ScannedFile } from '../store/table';

/** The other cells of the table row that a URL stands in. Columns of several files line up by their headers. */
export class SourceCells {
  readonly headers: string[] = [];
  /** By source, then by its column: the place in `headers`, or -1 for the column that is audited. */
  private readonly places: number[][];
  private readonly rowStarts = new Map<ScannedFile, Offsets>();

  constructor(private readonly audit: Audit) {
    this.places = audit.sources.map(({ columns, column, isTable }) => {
      const taken = new Set<number>();
      return (isTable ? columns : []).map((header, index) => {
        if (index === column) return -1;
        const known = this.headers.findIndex((other, place) => other === header && !taken.has(place));
        const place = known < 0 ? this.headers.push(header) - 1 : known;
        taken.add(place);
        return place;
      });
    });
  }

  /** Finds the start of the row. In the order of the files, each call costs little. */
  reach(row: number): void {
    this.startsOf(this.audit.table.file(row))?.reach(this.audit.table.start(row));
  }

  /** One for each header, and then any that the row has beyond its file's last header. */
  read(row: number): string[] {
    const file = this.audit.table.file(row);
    const starts = this.startsOf(file);
    const written = starts && file.syntax.readRow?.(file.text, starts.startOf(starts.indexOf(this.audit.table.start(row)))).cells;
    const cells = this.headers.map(() => '');
    for (const [column, cell] of written?.entries() ?? []) {
      const place = this.places[file.index].at(column) ?? cells.length;
      if (place >= 0) cells[place] = cell;
    }
    return cells;
  }

  private startsOf(file: ScannedFile): Offsets | undefined {
    const { text, syntax } = file;
    if (syntax.readRow && !this.rowStarts.has(file)) {
      this.rowStarts.set(file, new Offsets((start) => (start < text.length ? (syntax.readRow?.(text, start).end ?? 0) : text.length + 1)));
    }
    return this.rowStarts.get(file);
  }
}
