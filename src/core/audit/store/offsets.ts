import { indexOrEnd } from '../../text/sticky';
import { Numbers } from './numbers';

/** Where the lines or rows of a text begin. They are found as far as they are asked for. */
export class Offsets {
  private readonly starts = new Numbers();
  private count = 1;

  /** `next` gives the start of the one after that at `start`, or an offset past the text. */
  constructor(private readonly next: (start: number) => number) {}

  reach(offset: number): void {
    for (let start = this.starts.get(this.count - 1); start <= offset; this.count++)
      this.starts.set(this.count, (start = this.next(start)));
  }

  /** The one that holds `offset`, from 0. */
  indexOf(offset: number): number {
    this.reach(offset);
    let low = 0;
    for (let high = this.count - 1; high - low > 1;) {
      const middle = (low + high) >>> 1;
      if (this.starts.get(middle) <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  startOf(index: number): number {
    return this.starts.get(index);
  }
}

/** Lines end in LF, CRLF or CR, as in the editor. */
export function linesOf(text: string): Offsets {
  let afterFeed = 0;
  let afterReturn = 0;
  return new Offsets((start) => {
    if (afterFeed <= start) afterFeed = indexOrEnd(text, '\n', start) + 1;
    if (afterReturn <= start) afterReturn = indexOrEnd(text, '\r', start) + 1;
    return afterReturn + 1 < afterFeed || afterFeed > text.length ? afterReturn : afterFeed;
  });
}
