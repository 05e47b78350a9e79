import type { Edit, Span } from '../text/span';

/**
 * Keeps the place of a text while its document is edited. Moving a line, cutting and pasting, undoing and formatting all remove
 * a text and then write it again, so once it is removed, a copy in what is written takes its place. One that was there all along does not.
 */
export class FollowedSpan {
  /** Whether the text was removed, and nothing written in its place. */
  isLost = false;

  constructor(
    public span: Span,
    private readonly text: string,
  ) {}

  /** The edits of one change. As in an editor's event, each one's offsets hold once those before it are applied. */
  follow(edits: readonly Edit[]): void {
    let copies: Span[] = [];
    let isRemoved = this.isLost;
    const oldStart = this.span.start;
    for (const edit of edits) {
      if (edit.start <= this.span.start && edit.end >= this.span.end && edit.start < edit.end) {
        isRemoved = true;
        this.isLost ||= edit.text === '' || edit.text.includes('\n');
      }
      this.span = moved(this.span, edit);
      copies = [...copies.map((copy) => moved(copy, edit)), ...this.copiesIn(edit)];
    }
    if (!isRemoved || copies.length === 0) return;
    this.span = copies.reduce((best, copy) => (Math.abs(copy.start - oldStart) < Math.abs(best.start - oldStart) ? copy : best));
    this.isLost = false;
  }

  private *copiesIn({ start, text }: Edit): Generator<Span> {
    for (let at = text.indexOf(this.text); at >= 0; at = text.indexOf(this.text, at + this.text.length)) {
      yield { start: start + at, end: start + at + this.text.length };
    }
  }
}

/** Text that is typed at either end of the span stays outside it. What replaces one of its ends becomes part of it. */
function moved({ start, end }: Span, edit: Edit): Span {
  const growth = edit.text.length - (edit.end - edit.start);
  if (edit.end <= start) return { start: start + growth, end: end + growth };
  return edit.start >= end ? { start, end } : { start: Math.min(start, edit.start), end: Math.max(end, edit.end) + growth };
}
