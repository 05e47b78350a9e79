const PAGE_BITS = 16;
const PAGE = 1 << PAGE_BITS;

/** A list of numbers below 2 ** 31 that grows, a page at a time so that it leaves no large copies behind. What was never set is 0. */
export class Numbers {
  /** The first starts small. */
  private readonly pages = [new Int32Array(8)];
  private capacity = 8;

  get(index: number): number {
    return index < this.capacity ? this.pages[index >>> PAGE_BITS][index & (PAGE - 1)] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.capacity) this.reserve(index + 1);
    this.pages[index >>> PAGE_BITS][index & (PAGE - 1)] = value;
  }

  add(index: number, amount: number): void {
    this.set(index, this.get(index) + amount);
  }

  /** Adds one to `counts` for the number at each of `indexes`. */
  count(indexes: Uint32Array, counts: Uint32Array): void {
    for (let place = 0; place < indexes.length; place++) counts[this.get(indexes[place])]++;
  }

  private reserve(count: number): void {
    const [first] = this.pages;
    if (first.length < PAGE) {
      this.capacity = Math.min(PAGE, count * 2);
      this.pages[0] = new Int32Array(this.capacity);
      this.pages[0].set(first);
    }
    for (; this.capacity < count; this.capacity += PAGE) this.pages.push(new Int32Array(PAGE));
  }
}

/** 0, 1, 2, … */
export function sequence(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
}
