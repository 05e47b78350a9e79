import type { ParsedUrl } from '../../url/parsed-url';
import { maskedUrl } from '../masking';
import { Dictionary, hashOf } from '../store/dictionary';
import { Numbers } from '../store/numbers';
import { type Batch, Column } from '../store/column';
import type { Table } from '../store/table';
import { type Facet, isLong } from './facet';

const NO_VALUE = 1;
const FIRST_VALUE = 2;

/** At most one text for each URL, such as its host or its page. */
export class TextColumn extends Column implements Facet {
  readonly column = this;
  readonly firstValueCell = FIRST_VALUE;
  private readonly values = new Dictionary((id) => this.textOf(this.table.url(this.firstRow(id))) ?? '');
  private readonly firstRows = new Numbers();

  constructor(
    private readonly table: Table,
    private readonly textOf: (url: ParsedUrl) => string | undefined,
  ) {
    super();
  }

  size(): number {
    return this.values.size;
  }

  /** Negative for a row with no value. */
  idAt(row: number): number {
    return this.cells.get(row) - FIRST_VALUE;
  }

  /** The row in which a value was first met. */
  firstRow(id: number): number {
    return this.firstRows.get(id);
  }

  forEachValue(cell: number, visit: (id: number) => void): void {
    if (cell !== NO_VALUE) visit(cell - FIRST_VALUE);
  }

  idOf(text: string): number {
    return this.values.find(text);
  }

  /** Of a URL that need not be in the table. */
  idFor(url: ParsedUrl): number {
    const text = this.textOf(url);
    return text === undefined ? -1 : this.idOf(text);
  }

  text(id: number): string {
    return this.values.text(id);
  }

  masked(id: number): string {
    const url = this.table.url(this.firstRow(id));
    const masked = maskedUrl(url);
    return masked === url ? this.text(id) : (this.textOf(masked) ?? masked.input);
  }

  protected cellsOf({ rows, urls }: Batch): number[] {
    const { values, textOf } = this;
    const texts = urls.map(({ url }) => textOf(url));
    const hashes = texts.map((text) => hashOf(text ?? ''));
    values.prefetch(hashes);
    return texts.map((text, place) => {
      if (text === undefined) return NO_VALUE;
      const known = values.size;
      const id = values.add(text, isLong(urls[place].url.input), 0, hashes[place]);
      if (id === known) this.firstRows.set(id, rows[place]);
      return id + FIRST_VALUE;
    });
  }
}
