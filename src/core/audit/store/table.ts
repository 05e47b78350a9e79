import { LocatedUrl } from '../../document/located-url';
import type { Job } from '../../text/job';
import type { Escapes } from '../../scan/escapes';
import type { FoundUrl, Syntax, UrlKind } from '../../scan/syntax';
import type { Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { LIMITS } from '../../limits';
import { grouped } from '../../text/words';
import { UserError } from '../../user-error';
import { type Cells, columnsAmong } from './column';
import { Numbers, sequence } from './numbers';
import type { Offsets } from './offsets';

/** Work in one slice, in characters. A row costs `ROW_WORK` more than its length. */
const SLICE_WORK = 150_000;
const ROW_WORK = 100;
/** The last few URLs this long stay parsed, because one of them can be behind every label of a ranking. */
const HUGE = 16_384;
const HUGE_URLS_KEPT = 4;

export interface ScannedFile {
  /** Its place among the audit's sources. */
  readonly index: number;
  readonly name: string;
  readonly text: string;
  readonly syntax: Syntax;
  readonly lines: Offsets;
  /** Whether the settings say that its URLs raise nothing. */
  readonly isIgnored: boolean;
  readonly hasIgnoreComment: boolean;
}

/** What many rows have in common. */
interface Shape {
  readonly file: ScannedFile;
  /** Unset for an unreadable entry. */
  readonly kind: UrlKind | undefined;
  readonly escapes: Escapes | undefined;
  readonly column: number;
}

/** Where each entry is written. Everything else is read again from there. */
export class Table {
  size = 0;
  /** The rows that are not unreadable. */
  urls = 0;
  private readonly starts = new Numbers();
  private readonly ends = new Numbers();
  /** Each row's shape, from 1. */
  readonly shapeColumn = { cells: new Numbers(), highest: 0 };
  private readonly shapes: Shape[] = [];
  private readonly hugeUrls = new Map<number, LocatedUrl>();
  private everyRow: Uint32Array | undefined;

  /** Adds a URL, or an unreadable entry, and gives its row. */
  add(file: ScannedFile, entry: Span & Partial<FoundUrl>, column: number): number {
    if (this.size === LIMITS.auditRows) throw new UserError(`An audit holds up to ${grouped(LIMITS.auditRows)} URLs. Split the input.`);
    const row = this.size++;
    if (entry.kind) this.urls++;
    this.starts.set(row, entry.start);
    this.ends.set(row, entry.end);
    this.shapeColumn.cells.set(row, this.shapeId(file, entry.kind, entry.escapes, column) + 1);
    this.shapeColumn.highest = this.shapes.length;
    return row;
  }

  get rows(): Uint32Array {
    return (this.everyRow ??= sequence(this.size));
  }

  start(row: number): number {
    return this.starts.get(row);
  }

  end(row: number): number {
    return this.ends.get(row);
  }

  length(row: number): number {
    return this.end(row) - this.start(row);
  }

  file(row: number): ScannedFile {
    return this.shape(row).file;
  }

  fileOfShape(cell: number): ScannedFile {
    return this.shapes[cell - 1].file;
  }

  isUrl(row: number): boolean {
    return this.shape(row).kind !== undefined;
  }

  /** With the file's escapes undone. */
  text(row: number): string {
    const { file, escapes } = this.shape(row);
    const written = file.text.slice(this.start(row), this.end(row));
    return escapes ? escapes.decode(written) : written;
  }

  /** Undefined for an unreadable entry. */
  located(row: number): LocatedUrl | undefined {
    const { file, kind, escapes, column } = this.shape(row);
    if (!kind || !escapes) return undefined;
    const isHuge = this.length(row) > HUGE;
    const known = isHuge && this.hugeUrls.get(row);
    if (known) return known;
    const found = { start: this.start(row), end: this.end(row), value: this.text(row), kind, escapes, column };
    const located = new LocatedUrl(file.text, file.syntax, found);
    if (isHuge && this.hugeUrls.size === HUGE_URLS_KEPT) this.hugeUrls.clear();
    if (isHuge) this.hugeUrls.set(row, located);
    return located;
  }

  /** Of a row that is known to be a URL. */
  url(row: number): ParsedUrl {
    return (this.located(row) as LocatedUrl).url;
  }

  /** Works on rows a slice at a time. `weight` is the cost of a row, in parses. */
  *inSlices(rows: Uint32Array, work: (slice: number[]) => void, weight = 1): Job<void> {
    for (let done = 0; done < rows.length;) {
      const slice = this.sliceFrom(rows, done, SLICE_WORK / weight);
      work(slice);
      done += slice.length;
      yield done / rows.length;
    }
  }

  each(rows: Uint32Array, visit: (row: number) => void, weight = 1): Job<void> {
    return this.inSlices(rows, (slice) => slice.forEach(visit), weight);
  }

  /** Parses each row once for all the columns that lack it. Jobs can do this side by side, and a dropped one loses nothing. */
  *fill(columns: readonly Cells[], rows: Uint32Array, weight = 1): Job<void> {
    const unfinished = columnsAmong(columns).filter((column) => column.filled < this.urls);
    if (unfinished.length === 0) return;
    const fillSlice = (slice: number[]): void => {
      const lacking = slice.filter((row) => unfinished.some((column) => column.lacks(row)) && this.isUrl(row));
      const batch = { rows: lacking, urls: lacking.map((row) => this.located(row) as LocatedUrl) };
      for (const column of unfinished) column.fillGaps(batch);
    };
    // Much of the cost is the parse, which the columns share.
    yield* this.inSlices(rows, fillSlice, weight * Math.sqrt(unfinished.length + 1));
  }

  private sliceFrom(rows: Uint32Array, from: number, budget: number): number[] {
    const slice: number[] = [];
    for (let index = from, work = 0; index < rows.length && work < budget; index++) {
      slice.push(rows[index]);
      work += ROW_WORK + this.length(rows[index]);
    }
    return slice;
  }

  private shape(row: number): Shape {
    return this.shapes[this.shapeColumn.cells.get(row) - 1];
  }

  /** A file has a handful of shapes, and they are the last in the list. */
  private shapeId(file: ScannedFile, kind: UrlKind | undefined, escapes: Escapes | undefined, column: number): number {
    const { shapes } = this;
    for (let id = shapes.length - 1; id >= 0 && id >= shapes.length - 32 && shapes[id].file === file; id--) {
      if (shapes[id].kind === kind && shapes[id].escapes === escapes && shapes[id].column === column) return id;
    }
    return shapes.push({ file, kind, escapes, column }) - 1;
  }
}
