import type { Job } from '../../text/job';
import type { Cells } from '../store/column';
import { Dictionary } from '../store/dictionary';
import { Numbers } from '../store/numbers';
import { inSlices, keep, Slice } from '../store/slices';
import type { Table } from '../store/table';

/** A dictionary reads a text again from its URL only if that is short. */
export const isLong = (urlText: string): boolean => urlText.length > 1024;

/** A property of URLs that can be counted and filtered by. Its values are numbered from 0, and a URL has any number of them. */
export interface Facet {
  readonly column: Cells;
  /** What filling one cell costs, in parses. */
  readonly weight?: number;
  /** Whether `forEachValue` works out values that filling the column did not. */
  readonly isLearned?: boolean;
  /** Set if each cell from this one on is one value, in the order of their ids. */
  readonly firstValueCell?: number;
  /** How many values have been met. */
  size(): number;
  forEachValue(cell: number, visit: (id: number) => void): void;
  /** -1 for a value that `forEachValue` has not given yet. */
  idOf(text: string): number;
  text(id: number): string;
  /** The same, if it holds no secret. */
  masked(id: number): string;
}

/** A facet whose values follow from those of another, as domains do from hosts. */
export class DerivedFacet implements Facet {
  readonly column: Cells;
  readonly isLearned = true;
  private readonly values = new Dictionary(() => '');
  /** By the parent's id: 0 until known, 1 for no value, else the id + 2. */
  private readonly derived = new Numbers();
  private readonly origins = new Numbers();

  constructor(
    private readonly parent: Facet,
    private readonly derive: (text: string) => string | undefined,
  ) {
    this.column = parent.column;
  }

  size(): number {
    return this.values.size;
  }

  forEachValue(cell: number, visit: (id: number) => void): void {
    this.parent.forEachValue(cell, (parentId) => {
      const id = (this.derived.get(parentId) || this.learn(parentId)) - 2;
      if (id >= 0) visit(id);
    });
  }

  idOf(text: string): number {
    return this.values.find(text);
  }

  text(id: number): string {
    return this.values.text(id);
  }

  masked(id: number): string {
    return this.derive(this.parent.masked(this.origins.get(id))) ?? this.text(id);
  }

  private learn(parentId: number): number {
    const text = this.derive(this.parent.text(parentId));
    const id = text === undefined ? -1 : this.values.add(text, true);
    if (id >= 0) this.origins.set(id, parentId);
    this.derived.set(parentId, id + 2);
    return id + 2;
  }
}

/** By cell, how many of `rows` have it. */
function* countCells(table: Table, facet: Facet, rows: Uint32Array): Job<Uint32Array> {
  yield* table.fill([facet.column], rows, facet.weight);
  const { cells, highest } = facet.column;
  const counts = new Uint32Array(highest + 1);
  yield* inSlices(rows.length, Slice.Light, (from, to) => cells.count(rows.subarray(from, to), counts));
  return counts;
}

/** Visits each value of each cell that has rows. */
function eachValue(facet: Facet, rowsByCell: Uint32Array, visit: (id: number, cell: number) => void): Job<void> {
  let cell = 0;
  const visitValue = (id: number): void => visit(id, cell);
  return inSlices(rowsByCell.length - 1, facet.isLearned ? Slice.Heavy : Slice.Light / 4, (from, to) => {
    for (cell = from + 1; cell <= to; cell++) if (rowsByCell[cell] > 0) facet.forEachValue(cell, visitValue);
  });
}

/** By id, how many of `rows` have each value. */
export function* tally(table: Table, facet: Facet, rows: Uint32Array): Job<Uint32Array> {
  const rowsByCell = yield* countCells(table, facet, rows);
  if (facet.firstValueCell !== undefined) return rowsByCell.subarray(facet.firstValueCell);
  if (facet.isLearned) yield* eachValue(facet, rowsByCell, () => undefined);
  const counts = new Uint32Array(facet.size());
  // A URL with a repeated key counts once.
  const lastCells = new Uint32Array(counts.length);
  yield* eachValue(facet, rowsByCell, (id, cell) => {
    if (lastCells[id] !== cell) counts[id] += rowsByCell[cell];
    lastCells[id] = cell;
  });
  return counts;
}

/** The rows that have a value, given as its text or its id, or with `not` the others. */
export function* rowsWith(table: Table, facet: Facet, rows: Uint32Array, value: string | number, not: boolean): Job<Uint32Array> {
  const rowsByCell = yield* countCells(table, facet, rows);
  if (facet.isLearned) yield* eachValue(facet, rowsByCell, () => undefined);
  const wanted = typeof value === 'string' ? facet.idOf(value) : value;
  const matches = new Uint8Array(rowsByCell.length);
  yield* eachValue(facet, rowsByCell, (id, cell) => {
    if (id === wanted) matches[cell] = 1;
  });
  const { cells } = facet.column;
  return yield* keep(rows, (row) => (matches[cells.get(row)] === 1) !== not);
}

/** For one of `rows`, the id + 1 of its first value, or 0. */
export function* firstValues(table: Table, facet: Facet, rows: Uint32Array): Job<(row: number) => number> {
  const rowsByCell = yield* countCells(table, facet, rows);
  const byCell = new Uint32Array(rowsByCell.length);
  yield* eachValue(facet, rowsByCell, (id, cell) => (byCell[cell] ||= id + 1));
  const { cells } = facet.column;
  return (row) => byCell[cells.get(row)];
}
