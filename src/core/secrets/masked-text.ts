import { applyEdits, type Span, union } from '../text/span';

/** Of one length for every secret, since a length is a clue. */
export const MASK = '••••••';

/** Hands out stretches of a text with its secrets masked. Whatever a view shows is cut, and only then decoded, from here. */
export class MaskedText {
  /** In order, and neither touching nor overlapping. */
  readonly secrets: Span[];

  constructor(
    private readonly input: string,
    secrets: readonly Span[],
  ) {
    this.secrets = union(secrets);
  }

  get whole(): string {
    return this.text({ start: 0, end: this.input.length });
  }

  covers(span: Span): boolean {
    return this.within(span).length > 0;
  }

  text(span: Span): string {
    const masks = this.within(span).map(({ start, end }) => ({
      start: Math.max(start - span.start, 0),
      end: end - span.start,
      text: MASK,
    }));
    return applyEdits(this.input.slice(span.start, span.end), masks);
  }

  private within({ start, end }: Span): Span[] {
    if (start >= end) return [];
    let first = 0;
    for (let limit = this.secrets.length; first < limit;) {
      const middle = (first + limit) >> 1;
      if (this.secrets[middle].end <= start) first = middle + 1;
      else limit = middle;
    }
    let last = first;
    while (last < this.secrets.length && this.secrets[last].start < end) last++;
    return this.secrets.slice(first, last);
  }
}
