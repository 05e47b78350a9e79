import { ignoredByComments, NO_RULES } from '../../document/ignore-comment';
import { textOf } from '../../files/utf8';
import { type Batch, type FieldRanges, isUnreadable, RowKind, type SourceField, type UrlInText } from '../../sources';
import { Dictionary } from './dictionary';
import { hashOf, viewOf } from './hashing';
import { resolve } from './references';
import { Numbers } from './numbers';
import { BESIDE_NO_URL, type Table } from './table';

/** The distinct pieces of one slot as they are written, and for each row of the latest batch its piece. */
interface WrittenPieces {
  readonly written: Dictionary;
  readonly byRow: Numbers;
}

/** Adds the batches of one source to a table. A field's `read` runs once for each distinct piece. */
export class RowWriter {
  /** By `RowKind`. */
  readonly counts: number[] = [];
  linesRead = 0;
  private readonly scopes: number[] = [];
  private readonly slots = new Map<number, WrittenPieces>();
  /** By piece, its code. */
  private readonly codes = new Map<SourceField, Numbers>();

  constructor(
    readonly table: Table,
    readonly source: number,
    private readonly input: { readonly isIgnored?: boolean; readonly base?: string },
  ) {}

  add(batch: Batch): void {
    this.table.checkRoom(batch.size);
    this.linesRead = batch.linesRead;
    const view = viewOf(batch.bytes);
    this.addUrls(batch, view);
    const numbered = new Set<number>();
    for (const ranges of batch.fields) {
      const { slot } = ranges.field;
      const pieces = this.slots.get(slot) ?? { written: new Dictionary(), byRow: new Numbers() };
      this.slots.set(slot, pieces);
      if (!numbered.has(slot)) numberPieces(pieces, view, ranges, batch.size);
      numbered.add(slot);
      this.addField(batch, ranges, pieces);
    }
    this.table.rows += batch.size;
  }

  private addUrls({ size, bytes, urls, kinds, lines, characters, lengths, inText }: Batch, view: DataView): void {
    const { table, scopes, counts } = this;
    const { entries } = table;
    const ignored = this.input.isIgnored ? 'all' : NO_RULES;
    const hashes = new Int32Array(size);
    for (let place = 0; place < size; place++) {
      const scope = (scopes[kinds[place]] ??= entries.scopeOf(kinds[place], undefined, ignored));
      hashes[place] = hashOf(view, urls.starts[place], urls.ends[place], scope);
    }
    entries.texts.prefetch(hashes);
    for (let place = 0, next = 0; place < size; place++) {
      const row = table.rows + place;
      const kind: RowKind = kinds[place];
      const entry =
        next < inText.length && inText[next].row === place
          ? this.addInText(kind, inText[next++], textOf(bytes, urls.starts[place], urls.ends[place]))
          : entries.texts.add(view, urls.starts[place], urls.ends[place], scopes[kind], hashes[place]);
      table.byEntry.byRow.set(row, entry);
      table.lines.set(row, lines[place]);
      table.characters.set(row, characters[place]);
      table.lengths.set(row, lengths[place]);
      table.sources.set(row, this.source);
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
  }

  private addInText(written: RowKind, { text, syntax, found }: UrlInText, value: string): number {
    const { entries } = this.table;
    const [kind, url] = written === RowKind.Reference ? resolve(value, syntax.base, this.input.base) : [written, value];
    const ignored = this.input.isIgnored ? 'all' : ignoredByComments(text, found);
    return entries.texts.addText(url, entries.scopeOf(kind, syntax.roleOf(text, found), ignored));
  }

  private addField({ size, kinds, bytes }: Batch, { field, starts, ends }: FieldRanges, pieces: WrittenPieces): void {
    const { values, byRow } = this.table.stored(field);
    const codes = this.codes.get(field) ?? new Numbers();
    this.codes.set(field, codes);
    const codeAt = (place: number, scope: number): number =>
      values.addText(field.read(textOf(bytes, starts[place], ends[place])), scope) + 1;
    for (let place = 0; place < size; place++) {
      const piece = pieces.byRow.get(place);
      if (!isUnreadable(kinds[place]) && codes.get(piece) === 0) codes.set(piece, codeAt(place, 0));
      byRow.set(this.table.rows + place, isUnreadable(kinds[place]) ? codeAt(place, BESIDE_NO_URL) : codes.get(piece));
    }
  }
}

function numberPieces({ written, byRow }: WrittenPieces, view: DataView, { starts, ends }: FieldRanges, size: number): void {
  for (let place = 0; place < size; place++) byRow.set(place, written.add(view, starts[place], ends[place]));
}
