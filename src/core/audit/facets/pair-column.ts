import type { ParsedUrl } from '../../url/parsed-url';
import { Dictionary } from '../store/dictionary';
import { Numbers } from '../store/numbers';
import { type Batch, Column } from '../store/column';
import type { Table } from '../store/table';
import { type Facet, isLong } from './facet';

export interface KeyValue {
  readonly key: string;
  readonly value: string;
}

export interface PairReader<Pair extends KeyValue> {
  /** See `Facet.weight`. */
  readonly weight?: number;
  pairs(url: ParsedUrl): readonly Pair[];
  masked(url: ParsedUrl, pair: Pair): KeyValue;
}

const NO_PAIRS = 1;

/** Any number of keys with values for each URL: its parameters, or what a pattern captures. */
export class PairColumn<Pair extends KeyValue = KeyValue> extends Column {
  private readonly keyTexts = new Dictionary((id) => this.pair(this.firstPairs.get(id)).key);
  /** A pair's id is that of its value, in the scope of its key. */
  private readonly valueTexts = new Dictionary((id) => this.pair(id).value);
  /** By key. */
  private readonly firstPairs = new Numbers();
  /** By pair: where it was first met. */
  private readonly firstRows = new Numbers();
  private readonly firstPlaces = new Numbers();
  /** The pairs of cell after cell, and by cell where its pairs end. */
  private readonly pool = new Numbers();
  private readonly poolEnds = new Numbers();

  constructor(
    private readonly table: Table,
    private readonly reader: PairReader<Pair>,
  ) {
    super();
  }

  keyOf(pair: number): number {
    return this.valueTexts.scope(pair);
  }

  countAt(row: number): number {
    const cell = this.cells.get(row);
    return cell > NO_PAIRS ? this.poolEnds.get(cell) - this.poolEnds.get(cell - 1) : 0;
  }

  keys(): Facet {
    return {
      column: this,
      weight: this.reader.weight,
      forEachValue: (cell, visit) => {
        for (let index = this.poolEnds.get(cell - 1); index < this.poolEnds.get(cell); index++) visit(this.keyOf(this.pool.get(index)));
      },
      size: () => this.keyTexts.size,
      idOf: (text) => this.keyTexts.find(text),
      text: (id) => this.keyTexts.text(id),
      masked: (id) => this.masked(this.firstPairs.get(id)).key,
    };
  }

  /** The values of one key, given as its text or its id, or of all keys. */
  values(key?: string | number): Facet {
    // A key has no id until a row that has it is filled.
    let keyId = typeof key === 'number' ? key : -1;
    const wanted = (): number => (keyId < 0 && typeof key === 'string' ? (keyId = this.keyTexts.find(key)) : keyId);
    return {
      column: this,
      weight: this.reader.weight,
      forEachValue: (cell, visit) => {
        for (let index = this.poolEnds.get(cell - 1); index < this.poolEnds.get(cell); index++) {
          const pair = this.pool.get(index);
          if (key === undefined || this.keyOf(pair) === wanted()) visit(pair);
        }
      },
      size: () => this.valueTexts.size,
      idOf: (text) => this.valueTexts.find(text, wanted()),
      text: (id) => this.valueTexts.text(id),
      masked: (id) => this.masked(id).value,
    };
  }

  protected cellsOf({ rows, urls }: Batch): number[] {
    let cell = Math.max(this.highest, NO_PAIRS);
    let end = this.poolEnds.get(cell);
    return urls.map(({ url }, index) => {
      const pairs = this.reader.pairs(url);
      if (pairs.length === 0) return NO_PAIRS;
      for (let place = 0; place < pairs.length; place++)
        this.pool.set(end++, this.idOf(pairs[place], rows[index], place, isLong(url.input)));
      this.poolEnds.set(++cell, end);
      return cell;
    });
  }

  private idOf({ key, value }: KeyValue, row: number, place: number, mustKeep: boolean): number {
    const knownKeys = this.keyTexts.size;
    const knownPairs = this.valueTexts.size;
    const keyId = this.keyTexts.add(key, mustKeep);
    const id = this.valueTexts.add(value, mustKeep, keyId);
    if (keyId === knownKeys) this.firstPairs.set(keyId, id);
    if (id === knownPairs) {
      this.firstRows.set(id, row);
      this.firstPlaces.set(id, place);
    }
    return id;
  }

  private pair(id: number, url = this.table.url(this.firstRows.get(id))): Pair {
    return this.reader.pairs(url)[this.firstPlaces.get(id)];
  }

  private masked(id: number): KeyValue {
    const url = this.table.url(this.firstRows.get(id));
    return this.reader.masked(url, this.pair(id, url));
  }
}
