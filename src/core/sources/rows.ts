import { UTF8_ENCODER } from '../files/utf8';
import type { Batch, FieldRanges, Ranges, RowKind, UrlInText } from './batch';
import type { SourceField } from './field';

const FIRST_CAPACITY = 1024;

function doubled<Numbers extends Int32Array | Uint8Array>(numbers: Numbers, atLeast = 0): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(Math.max(numbers.length * 2, atLeast));
  larger.set(numbers);
  return larger;
}

const ranges = (length: number): Ranges => ({ starts: new Int32Array(length), ends: new Int32Array(length) });
const doubledRanges = ({ starts, ends }: Ranges): Ranges => ({ starts: doubled(starts), ends: doubled(ends) });

/** The batch that a format fills. */
export class Rows implements Batch {
  size = 0;
  /** The chunk, and after it the values that are not written there as they are. */
  bytes = new Uint8Array(FIRST_CAPACITY);
  /** How much of `bytes` is in use. */
  top = 0;
  urls = ranges(FIRST_CAPACITY);
  kinds = new Uint8Array(FIRST_CAPACITY);
  lines = new Int32Array(FIRST_CAPACITY);
  characters = new Int32Array(FIRST_CAPACITY);
  lengths = new Int32Array(FIRST_CAPACITY);
  fields: FieldRanges[] = [];
  inText: UrlInText[] = [];

  constructor(private readonly isWanted: (field: SourceField) => boolean) {}

  offer(field: SourceField): void {
    if (this.isWanted(field)) this.fields.push({ field, ...ranges(this.kinds.length) });
  }

  clear(): void {
    this.size = this.top = 0;
    this.inText = [];
  }

  append(piece: Uint8Array): void {
    this.reserve(piece.length);
    this.bytes.set(piece, this.top);
    this.top += piece.length;
  }

  appendText(text: string): void {
    this.reserve(text.length * 3);
    this.top += UTF8_ENCODER.encodeInto(text, this.bytes.subarray(this.top)).written;
  }

  add(kind: RowKind, start: number, end: number, line: number, character: number, length: number): void {
    if (this.size === this.kinds.length) this.grow();
    const row = this.size++;
    this.kinds[row] = kind;
    this.urls.starts[row] = start;
    this.urls.ends[row] = end;
    this.lines[row] = line;
    this.characters[row] = character;
    this.lengths[row] = length;
  }

  private reserve(length: number): void {
    if (this.top + length > this.bytes.length) this.bytes = doubled(this.bytes, this.top + length);
  }

  private grow(): void {
    this.urls = doubledRanges(this.urls);
    this.kinds = doubled(this.kinds);
    this.lines = doubled(this.lines);
    this.characters = doubled(this.characters);
    this.lengths = doubled(this.lengths);
    this.fields = this.fields.map((each) => ({ field: each.field, ...doubledRanges(each) }));
  }
}
