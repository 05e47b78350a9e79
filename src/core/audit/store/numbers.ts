export type WholeNumbers = Uint8Array | Uint16Array | Uint32Array;

/** A list of whole numbers that grows, in as few bytes each as its highest needs. What was never set is 0. */
export class Numbers {
  private store: WholeNumbers;
  private highest: number;

  /** With room for so many, or with these. */
  constructor(initial: number | WholeNumbers = 16) {
    this.store = typeof initial === 'number' ? new Uint8Array(initial) : initial;
    this.highest = 256 ** this.store.BYTES_PER_ELEMENT - 1;
  }

  get(index: number): number {
    return index < this.store.length ? this.store[index] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.store.length || value > this.highest) this.grow(index + 1, value);
    this.store[index] = value;
  }

  setAll(from: number, values: Int32Array | WholeNumbers): void {
    let bits = 0;
    for (let index = 0; index < values.length; index++) bits |= values[index];
    if (from + values.length > this.store.length || bits >>> 0 > this.highest) this.grow(from + values.length, bits >>> 0);
    this.store.set(values, from);
  }

  /** The first `length` of them, for a tight loop. It is good until the next `set`. */
  view(length: number): WholeNumbers {
    if (length > this.store.length) this.grow(length, 0);
    return this.store.subarray(0, length);
  }

  clearFrom(index: number): void {
    this.store.fill(0, index);
  }

  private grow(length: number, value: number): void {
    const old = this.store;
    while (value > this.highest) this.highest = (this.highest + 1) ** 2 - 1;
    // Memory that is never written costs nothing, and long strides leave few old copies behind.
    const capacity = length > old.length ? Math.max(length, old.length * 4) : old.length;
    this.store = new (this.highest === 0xff ? Uint8Array : this.highest === 0xffff ? Uint16Array : Uint32Array)(capacity);
    this.store.set(old);
  }
}

/** 0, 1, 2, … */
export function sequence(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
}

export function keep(items: Uint32Array, test: (item: number) => boolean): Uint32Array {
  const kept = new Uint32Array(items.length);
  let count = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index])) kept[count++] = items[index];
  return count === items.length ? items : kept.subarray(0, count);
}

/** A list of numbers for each of some owners, which are filled one at a time and in any order. */
export class NumberLists {
  private readonly starts = new Numbers();
  private readonly lengths = new Numbers();
  private readonly items = new Numbers();
  private size = 0;

  add(owner: number, item: number): void {
    const length = this.lengths.get(owner);
    if (length === 0) this.starts.set(owner, this.size);
    this.lengths.set(owner, length + 1);
    this.items.set(this.size++, item);
  }

  lengthOf(owner: number): number {
    return this.lengths.get(owner);
  }

  forEach(owner: number, visit: (item: number) => void): void {
    const length = this.lengths.get(owner);
    for (let place = 0; place < length; place++) visit(this.items.get(this.starts.get(owner) + place));
  }
}
