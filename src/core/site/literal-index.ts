import { codeAt } from '../text/char';

const GRAM = 4;
/** More patterns than this that begin alike are told apart by their other literals. */
const CROWD = 4;

/** A hash of all characters so far. */
const extended = (prefix: number, code: number): number => (Math.imul(prefix, 0x01000193) + code + 1) & 0x3fffffff;
/** The last four characters: each step shifts the fifth out. */
const rolled = (gram: number, code: number): number => ((gram << 7) | (code & 0x7f)) & 0xfffffff;

/** Rules out nearly all of many patterns in one pass over a path, since a pattern can match only a text that holds its literals. */
export class LiteralIndex<Item> {
  private readonly byPrefix = new Map<number, Item[]>();
  private readonly byGram = new Map<number, Item[]>();
  /** By length: whether any prefix has it. */
  private readonly isPrefixLength: boolean[] = [];

  /** A text that the item matches begins with the first of `literals`, and holds the others. */
  add(item: Item, literals: readonly string[]): void {
    let prefix = 0;
    for (let index = 0; index < literals[0].length; index++) prefix = extended(prefix, codeAt(literals[0], index));
    const gram = (this.byPrefix.get(prefix)?.length ?? 0) < CROWD ? undefined : this.rarestGram(literals.slice(1));
    const [buckets, key] = gram === undefined ? [this.byPrefix, prefix] : [this.byGram, gram];
    (buckets.get(key) ?? buckets.set(key, []).get(key))?.push(item);
    while (this.isPrefixLength.length <= literals[0].length) this.isPrefixLength.push(false);
    this.isPrefixLength[literals[0].length] = true;
  }

  /** The first by `rank` of those that match `text`. */
  first(text: string, rank: (item: Item) => number, matches: (item: Item, text: string) => boolean): Item | undefined {
    let best: Item | undefined;
    const consider = (items: readonly Item[] | undefined): void => {
      if (items) for (const item of items) if ((best === undefined || rank(item) < rank(best)) && matches(item, text)) best = item;
    };
    for (let length = 0, prefix = 0; length <= text.length && length < this.isPrefixLength.length; length++) {
      if (this.isPrefixLength[length]) consider(this.byPrefix.get(prefix));
      if (length < text.length) prefix = extended(prefix, codeAt(text, length));
    }
    if (this.byGram.size > 0)
      for (let index = 0, gram = 0; index < text.length; index++) consider(this.byGram.get((gram = rolled(gram, codeAt(text, index)))));
    return best;
  }

  private rarestGram(literals: readonly string[]): number | undefined {
    let rarest: number | undefined;
    const uses = (gram: number): number => this.byGram.get(gram)?.length ?? 0;
    for (const literal of literals) {
      for (let index = 0, gram = 0; index < literal.length; index++) {
        gram = rolled(gram, codeAt(literal, index));
        if (index >= GRAM - 1 && (rarest === undefined || uses(gram) <= uses(rarest))) rarest = gram;
      }
    }
    return rarest;
  }
}
