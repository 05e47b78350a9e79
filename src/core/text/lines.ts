/** Classic Mac OS, and Excel for Mac after it, end lines with a lone carriage return. */
export const lineBreakOf = (sample: string): string => (sample.includes('\n') || !sample.includes('\r') ? '\n' : '\r');

export const lineStart = (text: string, lineBreak: string, offset: number): number =>
  offset <= 0 ? 0 : text.lastIndexOf(lineBreak, offset - 1) + 1;

/** Tells the line and column of an offset, both from 1. It walks from the last one asked for, so offsets should come roughly in order. */
export class Positions {
  private line = 1;
  private start = 0;
  private next = 0;

  /** `lineEnd` is global. By default, lines end as in the editor. */
  constructor(
    private readonly text: string,
    private readonly lineEnd = /\r\n?|\n/g,
  ) {}

  at(offset: number): { line: number; column: number } {
    if (offset < this.start || this.next === 0) [this.line, this.start, this.next] = [1, 0, this.startAfter(0)];
    while (this.next <= offset) [this.line, this.start, this.next] = [this.line + 1, this.next, this.startAfter(this.next)];
    return { line: this.line, column: offset - this.start + 1 };
  }

  private startAfter(start: number): number {
    this.lineEnd.lastIndex = start;
    return this.lineEnd.test(this.text) ? this.lineEnd.lastIndex : Infinity;
  }
}
