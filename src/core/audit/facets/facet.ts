import type { Job } from '../../job';
import { Dictionary } from '../store/dictionary';
import { Numbers } from '../store/numbers';
import { inSlices, keep, Slice } from '../store/slices';
import type { Cells, Table } from '../store/table';

/** A dictionary reads a text again from its URL only if that is short. */
export const isLong = (urlText: string): boolean => urlText.length > 1024;

/** A property of URLs that can be counted and filtered by. Its values are numbered from 0, and a URL has any number of them. */
export interface Facet {
  readonly column: Cells;
  /** What filling one cell costs, in parses. */
  readonly weight?: number;
  /** Whether `forEachValue` works out values that filling the column did not. */
  readonly isLearned?: boolean;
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

/** Calls `visit` for each value of each cell that `rows` have, with the number of rows in that cell. */
function* eachCell(table: Table, facet: Facet, rows: Uint32Array, visit: (id: number, cell: number, rows: number) => void): Job<void> {
  yield* table.fill([facet.column], rows, facet.weight);
  const { cells, highest } = facet.column;
  const rowsByCell = new Uint32Array(highest + 1);
  yield* inSlices(rows.length, Slice.Light, (from, to) => {
    for (let index = from; index < to; index++) rowsByCell[cells.get(rows[index])]++;
  });
  let cell = 0;
  const visitValue = (id: number): void => visit(id, cell, rowsByCell[cell]);
  yield* inSlices(highest, facet.isLearned ? Slice.Heavy : Slice.Light / 4, (from, to) => {
    for (cell = from + 1; cell <= to; cell++) if (rowsByCell[cell] > 0) facet.forEachValue(cell, visitValue);
  });
}

/** By id, how many of `rows` have each value. */
export function* tally(table: Table, facet: Facet, rows: Uint32Array): Job<Uint32Array> {
  const counts = new Numbers();
  // A URL with a repeated key counts once.
  const lastCells = new Numbers();
  let size = 0;
  yield* eachCell(table, facet, rows, (id, cell, count) => {
    if (lastCells.get(id) !== cell) counts.add(id, count);
    lastCells.set(id, cell);
    size = Math.max(size, id + 1);
  });
  return counts.first(size);
}

/** The rows that have a value, given as its text or its id, or with `not` the others. */
export function* rowsWith(table: Table, facet: Facet, rows: Uint32Array, value: string | number, not: boolean): Job<Uint32Array> {
  // An id is only known once its value has been met.
  if (facet.isLearned) yield* eachCell(table, facet, rows, () => undefined);
  else yield* table.fill([facet.column], rows, facet.weight);
  const wanted = typeof value === 'string' ? facet.idOf(value) : value;
  const matches = new Uint8Array(facet.column.highest + 1);
  yield* eachCell(table, facet, rows, (id, cell) => {
    if (id === wanted) matches[cell] = 1;
  });
  const { cells } = facet.column;
  return yield* keep(rows, (row) => (matches[cells.get(row)] === 1) !== not);
}

/** A reader of the first value's id + 1 in a filled row, or 0. */
export function* firstValues(table: Table, facet: Facet, rows: Uint32Array): Job<(row: number) => number> {
  const byCell = new Numbers();
  yield* eachCell(table, facet, rows, (id, cell) => {
    if (byCell.get(cell) === 0) byCell.set(cell, id + 1);
  });
  const { cells } = facet.column;
  return (row) => byCell.get(cells.get(row));
}
