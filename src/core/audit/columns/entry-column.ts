import { type Audience, masked } from '../../secrets';
import type { Job } from '../../text/job';
import { ParsedUrl } from '../../url/parsed-url';
import { Dictionary } from '../store/dictionary';
import type { EntrySubject } from '../store/entries';
import { keep, Numbers } from '../store/numbers';
import { inSlices, SLICE } from '../store/slices';
import type { Codes, Table } from '../store/table';
import type { CodeClasses, Column } from './column';

/** The same object if it holds no secret. */
function maskedUrl(url: ParsedUrl, audience: Audience): ParsedUrl {
  const text = masked(url, audience);
  return text === url.input ? url : new ParsedUrl(text, undefined, url.form);
}

/** A column that follows from the parsed URL. */
export abstract class EntryColumn implements Column {
  readonly codes: Codes;
  readonly values: Dictionary;
  readonly parsed = this;
  /** By entry, 1 once it is worked out. */
  private readonly isFilled: Uint8Array;

  constructor(
    protected readonly table: Table,
    /** What an entry costs, in parses. */
    private readonly weight = 1,
  ) {
    this.codes = table.byEntry;
    this.values = new Dictionary(table.entries.texts.pages);
    this.isFilled = new Uint8Array(table.entries.size);
  }

  /** Parses each entry once for all the columns that lack it, and takes a slice through one column before the next. */
  static *fillAll(all: readonly EntryColumn[], entries: Uint32Array): Job<void> {
    const columns = [...new Set(all)].filter((column) => column.lacks(entries));
    if (columns.length === 0) return;
    const { table } = columns[0];
    const fillSlice = (slice: Uint32Array): void => {
      const gaps = columns.map((column) => column.lacking(slice));
      const wanted = gaps.length === 1 ? gaps[0] : gaps.some((gap) => gap.length > 0) ? slice : gaps[0];
      const urls = keep(wanted, (entry) => table.entries.isUrl(entry));
      const subjects = table.entries.subjects(urls);
      columns.forEach((column, index) => column.fillGaps(gaps[index], urls, subjects));
    };
    yield* inSlices(entries, fillSlice, Math.max(...columns.map(({ weight }) => weight)));
  }

  fill(entries: Uint32Array): Job<void> {
    return EntryColumn.fillAll([this], entries);
  }

  abstract forEachValue(entry: number, visit: (id: number) => void): void;
  abstract shown(id: number, audience: Audience): string;
  /** It is given each entry that is a URL once. */
  protected abstract read(entries: Uint32Array, subjects: readonly EntrySubject[]): void;

  protected markFilled(entries: Uint32Array): void {
    for (let place = 0; place < entries.length; place++) this.isFilled[entries[place]] = 1;
  }

  private lacks(entries: Uint32Array): boolean {
    for (let place = 0; place < entries.length; place++) if (this.isFilled[entries[place]] === 0) return true;
    return false;
  }

  private lacking(entries: Uint32Array): Uint32Array {
    const { isFilled } = this;
    let filled = 0;
    for (let place = 0; place < entries.length; place++) filled += isFilled[entries[place]];
    return filled === 0 ? entries : filled === entries.length ? entries.subarray(0, 0) : keep(entries, (entry) => isFilled[entry] === 0);
  }

  /** `urls` holds those of `gaps` that are URLs, and perhaps more. */
  private fillGaps(gaps: Uint32Array, urls: Uint32Array, subjects: readonly EntrySubject[]): void {
    const { isFilled } = this;
    const lacking = this.lacking(urls);
    this.read(lacking, lacking === urls ? subjects : subjects.filter((_, place) => isFilled[urls[place]] === 0));
    this.markFilled(gaps);
  }
}

/** Of one slice. */
const addresses = new Int32Array(SLICE);
const hashes = new Int32Array(SLICE);

/** At most one text for each URL, such as its host or its page. */
export class UrlColumn extends EntryColumn {
  /** By entry, the id + 1. */
  private readonly ids: Numbers;
  /** By id, the entry in which it was first met. */
  private readonly origins = new Numbers();

  constructor(
    table: Table,
    private readonly textOf: (url: ParsedUrl) => string | undefined,
    /** Gets each value with the first URL that has it. */
    private readonly onNew?: (id: number, url: ParsedUrl) => void,
    weight?: number,
  ) {
    super(table, weight);
    this.ids = new Numbers(table.entries.size);
  }

  get classes(): CodeClasses {
    return {
      byCode: this.ids,
      size: this.values.size + 1,
      areValues: true,
      forEachValue: (idAbove, visit) => idAbove > 0 && visit(idAbove - 1),
    };
  }

  /** -1 for none. */
  idAt(entry: number): number {
    return this.ids.get(entry) - 1;
  }

  originOf(id: number): number {
    return this.origins.get(id);
  }

  forEachValue(entry: number, visit: (id: number) => void): void {
    const id = this.idAt(entry);
    if (id >= 0) visit(id);
  }

  shown(id: number, audience: Audience): string {
    const url = maskedUrl(this.table.entries.url(this.originOf(id)), audience);
    return this.textOf(url) ?? url.input;
  }

  protected read(entries: Uint32Array, subjects: readonly EntrySubject[]): void {
    const { values, textOf } = this;
    const { texts } = this.table.entries;
    const keys = subjects.map(({ url }) => textOf(url));
    for (let place = 0; place < keys.length; place++) {
      const key = keys[place];
      addresses[place] = key === undefined ? -1 : texts.addressOf(key, subjects[place].url.input, entries[place]);
      if (key !== undefined && addresses[place] >= 0) hashes[place] = values.hashAt(addresses[place], key.length);
    }
    values.prefetch(hashes.subarray(0, keys.length));
    for (let place = 0; place < keys.length; place++) {
      const key = keys[place];
      if (key === undefined) continue;
      const known = values.size;
      const id = addresses[place] < 0 ? values.addText(key) : values.addAt(addresses[place], key.length, hashes[place]);
      this.ids.set(entries[place], id + 1);
      if (id !== known) continue;
      this.origins.set(id, entries[place]);
      this.onNew?.(id, subjects[place].url);
    }
  }
}
