import type { Span } from '../span';

export const MASK = '••••';

/** A reader's answer. Comparisons use `real`, and only `shown` may leave this folder. */
export interface Answer {
  readonly real: string;
  readonly shown: string;
}

export const plainly = (real: string): Answer => ({ real, shown: real });

/** A text that knows which of its characters are secret. Readers split the real text, and their answers are masked afterwards. */
export class Source {
  private constructor(
    readonly text: string,
    private readonly hidden: Uint8Array,
  ) {}

  static of(text: string, hide: readonly Span[]): Source {
    const hidden = new Uint8Array(text.length);
    for (const { start, end } of hide) hidden.fill(1, start, end);
    return new Source(text, hidden);
  }

  /** Less whatever the global `pattern` matches. */
  without(pattern: RegExp): Source {
    const removed = new Uint8Array(this.text.length);
    for (const match of this.text.matchAll(pattern)) removed.fill(1, match.index, match.index + match[0].length);
    return new Source(this.text.replace(pattern, ''), this.hidden.filter((_, index) => removed[index] === 0));
  }

  slice({ start, end }: Span): Source {
    return new Source(this.text.slice(start, end), this.hidden.subarray(start, end));
  }

  get hasSecret(): boolean {
    return this.hidden.includes(1);
  }

  get masked(): string {
    let masked = '';
    let copied = 0;
    for (let start = this.hidden.indexOf(1); start >= 0; start = this.hidden.indexOf(1, copied)) {
      masked += this.text.slice(copied, start) + MASK;
      copied = this.hidden.indexOf(0, start);
      if (copied < 0) return masked;
    }
    return masked + this.text.slice(copied);
  }

  /** For an answer that is this text, converted piece by piece. */
  read(convert: (text: string) => string = String): Answer {
    return this.conceal(convert(this.text), () => [convert(this.masked)]);
  }

  /**
   * For an answer that was made from this text in some other way. `guesses` are made from masked text, so they hold no secret,
   * but the mask may have changed the split: the first that agrees with `real` is shown, and else a mask for all of it.
   */
  conceal(real: string, guesses: () => string[]): Answer {
    if (real === '' || !this.hasSecret) return plainly(real);
    return { real, shown: guesses().find((guess) => agrees(guess, real)) ?? MASK };
  }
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
