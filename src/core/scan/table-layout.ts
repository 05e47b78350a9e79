import { LIMITS } from '../limits';
import { CellReader } from './cells';
import { entryKind } from './entry';
import { lineBreakOf } from '../text/lines';
import { titleLength, URL_HEADER } from './list-evidence';

export interface TableLayout {
  readonly delimiter: string;
  readonly lineBreak: string;
  /** Title rows and the header end here. */
  readonly bodyStart: number;
  readonly headers: readonly string[];
  /** For each column, whether it is a URL list. */
  readonly lists: readonly boolean[];
  /** Whether the header and nearly all rows have the same number of cells, and more than one. */
  readonly isRegular: boolean;
  readonly hasHeader: boolean;
}

interface SampleRow {
  readonly start: number;
  readonly cells: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** For rows of one width, each with a clean URL, under a header that fits. */
const BEST_SCORE = 2.5;

function readRows(sample: string, delimiter: string): SampleRow[] {
  const cells = new CellReader(sample, delimiter, lineBreakOf(sample), 0);
  const rows: SampleRow[] = [];
  while (cells.next < sample.length && rows.length < LIMITS.sampleRows) {
    const row = { start: cells.next, cells: cells.readRow().cells.map((cell) => cell.trim()) };
    if (row.cells.some((cell) => cell !== '') && !/^sep=/i.test(row.cells[0])) rows.push(row);
  }
  return rows;
}

function commonestWidth(rows: readonly SampleRow[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]).at(0)?.[0] ?? 1;
}

const filled = ({ cells }: SampleRow): number => cells.filter((cell) => cell !== '').length;
const hasUrl = ({ cells }: SampleRow): boolean => cells.some((cell) => entryKind(cell) !== undefined);

/** The header is the fullest row above the first URL: titles have a cell or two, and a data row without its URL has a gap. */
function headerIndex(rows: readonly SampleRow[]): number {
  const lastBare = rows.findLastIndex(
    (row, index) => index < 10 && filled(row) === 1 && rows.slice(index + 1, index + 2).some((next) => filled(next) > 1 && !hasUrl(next)),
  );
  const firstUrl = rows.findIndex((row, index) => index > lastBare && hasUrl(row));
  const above = rows.slice(0, firstUrl < 0 ? 1 : firstUrl);
  const fullest = Math.max(...above.map(filled));
  const named = above.findLastIndex((row) => filled(row) === fullest && row.cells.some((cell) => URL_HEADER.test(cell)));
  if (named >= 0) return named;
  return fullest === 1 ? above.length - 1 : above.findIndex((row) => filled(row) === fullest);
}

function layoutWith(sample: string, delimiter: string): TableLayout & { readonly score: number } {
  const rows = readRows(sample, delimiter);
  const headerAt = headerIndex(rows);
  const body = rows.slice(headerAt + 1);
  const width = commonestWidth(body.length > 0 ? body : rows);
  // One cell above wider rows is a title, unless it names URLs: then the rows are wider because URLs hold the delimiter.
  const header = headerAt >= 0 && (rows[headerAt].cells.length > 1 || width === 1) ? rows[headerAt].cells : undefined;
  const splitsUrls = headerAt >= 0 && !header && /^\S+$/.test(rows[headerAt].cells[0]) && URL_HEADER.test(rows[headerAt].cells[0]);
  const columns = Array.from({ length: Math.max(width, header?.length ?? 0) }, (_, column) =>
    body.map(({ cells }) => cells.at(column) ?? '').filter(Boolean),
  );
  const even = body.filter(({ cells }) => cells.length === width).length / Math.max(body.length, 1);
  const fitsHeader = header?.length === width;
  const clean =
    body.filter(({ cells }) => cells.some((cell) => !/[,;\t|"]/.test(cell) && entryKind(cell) === 'entry')).length /
    Math.max(body.length, 1);
  return {
    delimiter,
    lineBreak: lineBreakOf(sample),
    bodyStart: body.at(0)?.start ?? sample.length,
    headers: columns.map((_, column) => header?.at(column) || `Column ${column + 1}`),
    lists: columns.map((entries, column) => titleLength(entries, URL_HEADER.test(header?.at(column) ?? '') ? 'header' : 'none') >= 0),
    isRegular: columns.filter((entries) => entries.length > 0).length > 1 && even >= 0.9 && (!header || fitsHeader),
    hasHeader: header !== undefined,
    score: splitsUrls ? -1 : width === 1 ? 0 : even + clean / 2 + (fitsHeader ? 1 : 0),
  };
}

/** Works out the delimiter, the header and the URL columns from the start of a file. Ties go to `usual`. */
export function sniffTable(sample: string, usual: string): TableLayout {
  const stated = /^\ufeff?"?sep=(.)/i.exec(sample)?.[1];
  const first = layoutWith(sample, stated ?? usual);
  if (stated || first.score === BEST_SCORE) return first;
  // A tab is tried even where there is none: it stands for a file of one column.
  const others = DELIMITERS.filter((delimiter) => delimiter !== usual && (delimiter === '\t' || sample.includes(delimiter)));
  return [first, ...others.map((delimiter) => layoutWith(sample, delimiter))].sort((a, b) => b.score - a.score)[0];
}
