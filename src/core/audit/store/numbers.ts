/** A typed array that grows. What was never set is 0. */
export class Numbers {
  private values = new Uint32Array(16);

  get(index: number): number {
    return index < this.values.length ? this.values[index] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.values.length) {
      const grown = new Uint32Array(Math.max(index + 1, this.values.length * 2));
      grown.set(this.values);
      this.values = grown;
    }
    this.values[index] = value;
  }

  add(index: number, amount: number): void {
    this.set(index, this.get(index) + amount);
  }

  /** A view of the first `count`, the last of which has been set. */
  first(count: number): Uint32Array {
    return this.values.subarray(0, count);
  }
}

/** 0, 1, 2, … */
export function sequence(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
}
