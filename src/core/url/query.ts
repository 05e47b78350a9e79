import type { Span } from '../text/span';
import { indexOrEnd } from '../text/sticky';
import { formDecode } from './percent';

/** One `key=value` of a query. Pairs are split first and decoded when read. */
export class QueryPair implements Span {
  constructor(
    private readonly input: string,
    readonly start: number,
    /** The offset of `=`, or `end` for a bare flag. */
    readonly keyEnd: number,
    readonly end: number,
    readonly key: string,
  ) {}

  /** False for a bare flag such as `?debug`; true for `?debug=`. */
  get hasValue(): boolean {
    return this.keyEnd < this.end;
  }

  get valueSpan(): Span {
    return { start: Math.min(this.keyEnd + 1, this.end), end: this.end };
  }

  get rawKey(): string {
    return this.input.slice(this.start, this.keyEnd);
  }

  get rawValue(): string {
    return this.input.slice(this.keyEnd + 1, this.end);
  }

  get value(): string {
    return formDecode(this.rawValue);
  }
}

/** The pairs between `start` and `end`, in order. Empty stretches such as `&&` are none. */
export function splitPairs(input: string, start: number, end: number, separator = '&'): QueryPair[] {
  const pairs: QueryPair[] = [];
  const text = input.slice(0, end);
  let equals = -1;
  for (let from = start; from < end;) {
    const to = indexOrEnd(text, separator, from);
    if (equals < from) equals = indexOrEnd(text, '=', from);
    const keyEnd = Math.min(equals, to);
    if (to > from) pairs.push(new QueryPair(input, from, keyEnd, to, formDecode(input.slice(from, keyEnd))));
    from = to + 1;
  }
  return pairs;
}
