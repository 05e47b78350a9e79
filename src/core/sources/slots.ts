/** The pieces of one record, as ranges of bytes. An empty or unset one is no value. */
export class Slots {
  readonly starts: number[] = [];
  readonly ends: number[] = [];

  set(slot: number, start: number, end: number): void {
    // An array with holes is slower to read.
    while (this.starts.length < slot) this.set(this.starts.length, 0, 0);
    this.starts[slot] = start;
    this.ends[slot] = end;
  }

  has(slot: number): boolean {
    return slot < this.ends.length && this.starts[slot] < this.ends[slot];
  }

  clear(): void {
    for (let slot = 0; slot < this.ends.length; slot++) this.starts[slot] = this.ends[slot] = 0;
  }
}
