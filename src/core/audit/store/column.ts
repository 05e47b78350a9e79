import type { LocatedUrl } from '../../document/located-url';
import { Numbers } from './numbers';

/** A small number for each row, or 0. */
export interface Cells {
  readonly cells: Numbers;
  readonly highest: number;
}

/** Some hundred URLs, parsed. Taking them through one step at a time keeps that step's code in the processor's caches. */
export interface Batch {
  readonly rows: readonly number[];
  readonly urls: readonly LocatedUrl[];
}

/** One number for each URL, worked out when it is first needed. */
export abstract class Column implements Cells {
  /** 0 for a row that is not filled yet, or is no URL. */
  readonly cells = new Numbers();
  filled = 0;
  highest = 0;

  lacks(row: number): boolean {
    return this.cells.get(row) === 0;
  }

  /** It must lack every row of the batch. */
  fill(batch: Batch): void {
    const cells = this.cellsOf(batch);
    for (let place = 0; place < cells.length; place++) {
      this.cells.set(batch.rows[place], cells[place]);
      if (cells[place] > this.highest) this.highest = cells[place];
    }
    this.filled += cells.length;
  }

  fillGaps({ rows, urls }: Batch): void {
    const isGap = (_: unknown, place: number): boolean => this.lacks(rows[place]);
    this.fill(rows.every(isGap) ? { rows, urls } : { rows: rows.filter(isGap), urls: urls.filter(isGap) });
  }

  /** For each URL a small number above 0. */
  protected abstract cellsOf(batch: Batch): readonly number[];
}

export const columnsAmong = (all: readonly Cells[]): Column[] => [...new Set(all)].filter((cells) => cells instanceof Column);
