import type { LocatedUrl } from '../../document/located-url';
import type { ParsedUrl } from '../../url/parsed-url';
import { maskedUrl } from '../masking';
import { Dictionary, hashOf } from '../store/dictionary';
import { Numbers } from '../store/numbers';
import { Column, type Table } from '../store/table';
import { type Facet, isLong } from './facet';

const NO_VALUE = 1;
const FIRST_VALUE = 2;
/** Texts that are looked up together in a large dictionary. */
const BATCH = 64;

interface Entry {
  readonly row: number;
  readonly text: string;
  readonly hash: number;
  readonly mustKeep: boolean;
}

/** At most one text for each URL, such as its host or its page. */
export class TextColumn extends Column implements Facet {
  readonly column = this;
  readonly firstValueCell = FIRST_VALUE;
  private readonly values = new Dictionary((id) => this.textOf(this.table.url(this.firstRow(id))) ?? '');
  private readonly firstRows = new Numbers();
  private waiting: Entry[] = [];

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

  fill(row: number, { url }: LocatedUrl): void {
    const text = this.textOf(url);
    if (text === undefined) return this.store(row, NO_VALUE);
    const entry = { row, text, hash: hashOf(text), mustKeep: isLong(url.input) };
    if (!this.values.isLarge) this.add(entry);
    else if (this.waiting.push(entry) === BATCH) this.flush();
  }

  override flush(): void {
    const { waiting } = this;
    this.waiting = [];
    this.values.prefetch(waiting.map(({ hash }) => hash));
    for (const entry of waiting) this.add(entry);
  }

  private add({ row, text, hash, mustKeep }: Entry): void {
    const known = this.values.size;
    const id = this.values.add(text, mustKeep, 0, hash);
    if (id === known) this.firstRows.set(id, row);
    this.store(row, id + FIRST_VALUE);
  }
}
