import type { Audience } from '../../secrets';
import type { ParsedUrl } from '../../url/parsed-url';
import { Dictionary } from '../store/dictionary';
import type { EntrySubject } from '../store/entries';
import { NumberLists, Numbers } from '../store/numbers';
import type { Table } from '../store/table';
import type { Column } from './column';
import { EntryColumn } from './entry-column';

export interface KeyValue {
  readonly key: string;
  readonly value: string;
}

export interface PairReader<Pair extends KeyValue> {
  readonly weight?: number;
  pairs(url: ParsedUrl): readonly Pair[];
  masked(url: ParsedUrl, pair: Pair, audience: Audience): KeyValue;
}

/** Any number of keys with values for each URL: its parameters, or what a pattern captures. A value's scope is its key. */
export class PairColumn<Pair extends KeyValue = KeyValue> extends EntryColumn {
  override readonly weight: number;
  readonly keys: Column;
  private readonly pairs = new NumberLists();
  /** By key, its first value. By value, the entry in which it was first met, and its place there. */
  private readonly firstValues = new Numbers();
  private readonly origins = new Numbers();
  private readonly places = new Numbers();

  constructor(
    table: Table,
    private readonly reader: PairReader<Pair>,
  ) {
    super(table);
    this.weight = reader.weight ?? 1;
    this.keys = {
      ...this.part(new Dictionary()),
      forEachValue: (entry, visit) => this.pairs.forEach(entry, (id) => visit(this.values.scope(id))),
      shown: (key, audience) => this.masked(this.firstValues.get(key), audience).key,
    };
  }

  valuesOf(key: string): Column {
    // A key has no id until an entry that has it is filled.
    let wanted = -1;
    let knownKeys = 0;
    const forEachValue: Column['forEachValue'] = (entry, visit) => {
      if (knownKeys < this.keys.values.size) [wanted, knownKeys] = [this.keys.values.find(key), this.keys.values.size];
      this.pairs.forEach(entry, (id) => this.values.scope(id) === wanted && visit(id));
    };
    return { ...this.part(this.values), forEachValue, shown: (id, audience) => this.shown(id, audience) };
  }

  forEachValue(entry: number, visit: (id: number) => void): void {
    this.pairs.forEach(entry, visit);
  }

  shown(id: number, audience: Audience): string {
    return this.masked(id, audience).value;
  }

  protected read(entries: Uint32Array, subjects: readonly EntrySubject[]): void {
    for (let index = 0; index < entries.length; index++) {
      const pairs = this.reader.pairs(subjects[index].url);
      for (let place = 0; place < pairs.length; place++) this.pairs.add(entries[index], this.idOf(pairs[place], entries[index], place));
    }
  }

  private part(values: Dictionary): Omit<Column, 'forEachValue' | 'shown'> {
    return { codes: this.codes, values, parsed: this, fill: (entries) => this.fill(entries) };
  }

  private idOf({ key, value }: KeyValue, entry: number, place: number): number {
    const knownKeys = this.keys.values.size;
    const knownValues = this.values.size;
    const keyId = this.keys.values.addText(key);
    const id = this.values.addText(value, keyId);
    if (keyId === knownKeys) this.firstValues.set(keyId, id);
    if (id === knownValues) {
      this.origins.set(id, entry);
      this.places.set(id, place);
    }
    return id;
  }

  private masked(id: number, audience: Audience): KeyValue {
    const url = this.table.entries.url(this.origins.get(id));
    return this.reader.masked(url, this.reader.pairs(url)[this.places.get(id)], audience);
  }
}
