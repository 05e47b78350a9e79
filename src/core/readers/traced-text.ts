import { MASK, MaskedText } from '../secrets';
import type { Span } from '../text/span';

/** A reader's answer. Comparisons use `real`, and only `shown` may leave this folder. */
export interface MaskedAnswer {
  readonly real: string;
  readonly shown: string;
}

export const plainly = (real: string): MaskedAnswer => ({ real, shown: real });

/** A stretch of a text with secrets. Readers split the real text, and their answers are masked afterwards. */
export class TracedText {
  private constructor(
    readonly text: string,
    private readonly maskedText: MaskedText,
    /** Where `text` lies in `maskedText`. */
    private readonly span: Span,
  ) {}

  static of(text: string, hide: readonly Span[]): TracedText {
    return new TracedText(text, new MaskedText(text, hide), { start: 0, end: text.length });
  }

  /** `text` less whatever the global `pattern` matches. */
  static without(pattern: RegExp, text: string, hide: readonly Span[]): TracedText {
    const removedBefore = new Uint32Array(text.length + 1);
    for (const match of text.matchAll(pattern)) removedBefore.fill(1, match.index + 1, match.index + match[0].length + 1);
    for (let offset = 1; offset <= text.length; offset++) removedBefore[offset] += removedBefore[offset - 1];
    const move = (offset: number): number => offset - removedBefore[Math.min(offset, text.length)];
    return TracedText.of(
      text.replace(pattern, ''),
      hide.map(({ start, end }) => ({ start: move(start), end: move(end) })),
    );
  }

  slice({ start, end }: Span): TracedText {
    return new TracedText(this.text.slice(start, end), this.maskedText, { start: this.span.start + start, end: this.span.start + end });
  }

  get hasSecret(): boolean {
    return this.maskedText.covers(this.span);
  }

  get masked(): string {
    return this.maskedText.text(this.span);
  }

  /** For an answer that is this text, converted piece by piece. */
  read(convert: (text: string) => string = String): MaskedAnswer {
    return conceal(convert(this.text), [this], () => [convert(this.masked)]);
  }
}

/**
 * For an answer that was made from `sources` in some other way than piece by piece. `guesses` are made from masked text, so they hold
 * no secret, but the mask may have changed the split: the first that agrees with `real` is shown, and else a mask for all of it.
 */
export function conceal(real: string, sources: readonly (TracedText | undefined)[], guesses: () => string[]): MaskedAnswer {
  if (real === '' || !sources.some((source) => source?.hasSecret)) return plainly(real);
  return { real, shown: guesses().find((guess) => agrees(guess, real)) ?? MASK };
}

/** Whether `real` is `masked` with some text in the place of each mask. */
function agrees(masked: string, real: string): boolean {
  const [first, ...rest] = masked.split(MASK);
  const last = rest.pop();
  if (last === undefined) return masked === real;
  let reached = first.length;
  for (const piece of rest) {
    const index = real.indexOf(piece, reached);
    if (index < 0) return false;
    reached = index + piece.length;
  }
  return real.startsWith(first) && real.slice(reached).endsWith(last);
}
