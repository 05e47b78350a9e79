import { codeAt } from '../text/char';

const GRAM = 4;
const BUCKETS = 2 ** 14;

/** A hash of the last four characters: each step shifts the fifth out of the 32 bits. */
const rolled = (gram: number, code: number): number => (gram << 8) | (code & 0xff);
const bucketOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> 18;

/** Rules out nearly all of many patterns in one pass over a path, since a pattern can match only a text that holds its literals. */
export class LiteralIndex<Item> {
  private readonly buckets = new Array<Item[] | undefined>(BUCKETS).fill(undefined);
  private readonly tooShort: Item[] = [];

  /** Files it under the least used four characters of its `literals`. */
  add(item: Item, literals: readonly string[]): void {
    let best: number | undefined;
    const sizeOf = (bucket: number): number => this.buckets[bucket]?.length ?? 0;
    for (const literal of literals) {
      for (let index = 0, gram = 0; index < literal.length; index++) {
        const bucket = bucketOf((gram = rolled(gram, codeAt(literal, index))));
        if (index >= GRAM - 1 && (best === undefined || sizeOf(bucket) <= sizeOf(best))) best = bucket;
      }
    }
    (best === undefined ? this.tooShort : (this.buckets[best] ??= [])).push(item);
  }

  /** The first by `rank` of those that match `text`. */
  first(text: string, rank: (item: Item) => number, matches: (item: Item, text: string) => boolean): Item | undefined {
    let best: Item | undefined;
    for (let index = -1, gram = 0; index < text.length; index++) {
      const items = index < 0 ? this.tooShort : this.buckets[bucketOf((gram = rolled(gram, codeAt(text, index))))];
      if (items) for (const item of items) if ((best === undefined || rank(item) < rank(best)) && matches(item, text)) best = item;
    }
    return best;
  }
}
