import type { Span } from '../../text/span';
import { matchEnd } from '../../text/sticky';
import { Anchors } from '../anchor';
import { scanEntry } from '../entry';
import type { Escapes } from '../escapes';
import type { Dialect } from '../enclosure';
import { isList, type Sink } from '../syntax';
import { scanText, sliceEnd, TextSyntax } from '../text';

export interface UrlField extends Span {
  readonly column: number;
  readonly escapes: Escapes;
  /** No other slot begins before this. */
  readonly next?: number;
}

/** A format that keeps a URL in known places, such as a sitemap's `<loc>`. */
export interface RecordFormat {
  /** The likeliest comes first. */
  readonly columns: readonly string[];
  /** Global. Ends where a slot begins, and looks no more than `LONGEST_OPENER` around that. */
  readonly opener: RegExp;
  readonly fieldAt: (text: string, start: number) => UrlField;
  /** For the URLs outside the slots. */
  readonly dialect: Dialect;
}

const LONGEST_OPENER = 512;

export class RecordSyntax extends TextSyntax {
  override readonly columns: readonly string[];
  override readonly likeliestColumn: number;

  constructor(
    private readonly format: RecordFormat,
    /** False where slots are few among other text, so that no column stands for the file. */
    hasColumns = true,
  ) {
    super(format.dialect);
    this.columns = hasColumns ? format.columns : [];
    this.likeliestColumn = hasColumns ? 0 : -1;
  }

  override scan(text: string, from: number, to: number, sink: Sink): number {
    const limit = sliceEnd(text, to);
    const searched = text.slice(0, limit + 2 * LONGEST_OPENER);
    const anchors = new Anchors(text);
    const { opener, fieldAt } = this.format;
    let reached = from;
    let next = from;
    while (next < limit) {
      const opened = matchEnd(opener, searched, next);
      // One that ends past the limit may begin before it, where the next scan would miss it.
      if (opened < 0 || opened > limit + LONGEST_OPENER) break;
      reached = scanText(text, anchors, reached, opened, this.dialect, sink);
      const slot = reached === opened ? fieldAt(text, opened) : undefined;
      if (slot) scanEntry(text, slot.start, slot.end, sink, isList(this) ? slot.column : -1, slot.escapes);
      reached = slot?.end ?? reached;
      next = slot?.next ?? reached;
    }
    return scanText(text, anchors, reached, Math.max(limit, next), this.dialect, sink);
  }

  /** A slot's opener may stand on an earlier line. */
  override restartBefore(text: string, offset: number): number {
    return super.restartBefore(text, Math.max(0, super.restartBefore(text, offset) - LONGEST_OPENER));
  }
}
