import { LIMITS } from '../limits';
import { MASK, MaskedText, secretSpans } from '../secrets';
import { applyEdits, minimalEdit, type Span, union } from '../text/span';
import { parseLoose } from '../url/loose';

/** The text of an input box that shows masks in place of secrets, and can still be edited around them. */
export class BoxText {
  constructor(
    readonly real = '',
    /** In order. They stay hidden until they are replaced, even if an edit takes away what marked them as secrets. */
    private readonly hidden: readonly Span[] = [],
  ) {}

  get shown(): string {
    return new MaskedText(this.real, this.hidden).whole;
  }

  /** With its secrets hidden, and whatever is too long for a box. */
  concealed(): BoxText {
    const { real } = this;
    const excess = { start: Math.min(LIMITS.detailText, real.length), end: real.length };
    return new BoxText(real, union([...this.hidden, ...secretSpans(parseLoose(real)), excess]));
  }

  /** After the user has changed `shown` to `typed`. To change any of a mask is to replace all that it stands for. */
  retyped(typed: string): BoxText {
    const { shown } = this;
    const edit = minimalEdit(shown, { start: 0, end: shown.length }, typed).at(0);
    if (!edit) return this;
    let { start, end } = edit;
    let hiddenLength = 0;
    for (const span of this.hidden) {
      const maskStart = span.start - hiddenLength;
      const maskEnd = maskStart + MASK.length;
      hiddenLength += span.end - span.start - MASK.length;
      if (edit.start > maskStart) start = edit.start < maskEnd ? span.start : edit.start + hiddenLength;
      if (edit.end > maskStart) end = Math.max(edit.end, maskEnd) + hiddenLength;
    }
    const growth = edit.text.length - (end - start);
    const hidden = this.hidden.flatMap((span) =>
      span.end <= start ? [span] : span.start >= end ? [{ start: span.start + growth, end: span.end + growth }] : [],
    );
    return new BoxText(applyEdits(this.real, [{ start, end, text: edit.text }]), hidden);
  }
}
