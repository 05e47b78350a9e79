import { LIMITS } from '../../limits';
import { Char, charAt, codeAt, isDigit } from '../../text/char';
import { execAt, matchEnd, matchesAt } from '../../text/sticky';

const ORDINAL = /\d{1,9}[.)]/y;
const FENCE = /`{3,}(?=[^`\n]*(?:\n|$))|~{3,}/y;
const CLOSING_FENCE = /(?:`+|~+)[ \t\r]*(?:\n|$)/y;
const HEADING = /#{1,6}(?:\s|$)/y;
const UNDERLINE_OR_RULE = /(?:=+|-+|([-*_])(?:[ \t]*\1){2,200})[ \t\r]*(?:\n|$)/y;
const CODE_INDENT = 4;
const TAB_STOP = 4;

/** A block quote, or a list item as the width of its marker. */
type Container = number | 'quote';

/** The block structure of CommonMark, as far as it decides which lines are code. */
export class BlockReader {
  /** The run of backticks or tildes that is open. */
  private fence: string | undefined = undefined;
  /** Whether the last line would have been read alike as a file's first. */
  beganAfresh = false;
  private readonly containers: Container[] = [];
  /** How many of those are open. */
  private depth = 0;
  private isInParagraph = false;

  /** The line's next character that is not blank, its column, and the column up to which containers have taken the line. */
  private index = 0;
  private column = 0;
  private margin = 0;
  private end = 0;

  constructor(private readonly text: string) {}

  /** The open fence, if no container can end it early. */
  get outerFence(): string | undefined {
    return this.depth === 0 ? this.fence : undefined;
  }

  /** Reads a line, given without its line break. */
  isCode(start: number, end: number): boolean {
    this.index = start;
    this.end = end;
    this.column = 0;
    this.take(0);
    let kept = 0;
    while (kept < this.depth && this.continues(this.containers[kept])) kept++;
    if (kept < this.depth) this.fence = undefined;
    this.beganAfresh = false;
    if (this.fence === undefined) return this.opensBlocks(kept);
    const { text, index, fence } = this;
    if (!this.isIndented && text.startsWith(fence, index) && matchesAt(CLOSING_FENCE, text, index)) this.fence = undefined;
    return this.fence !== undefined;
  }

  private get isBlank(): boolean {
    return this.index >= this.end;
  }

  private get isIndented(): boolean {
    return this.column - this.margin >= CODE_INDENT;
  }

  /** Passes a mark and the blanks after it. */
  private take(length: number): void {
    this.margin = this.column += length;
    for (this.index += length; this.index < this.end; this.index++) {
      const code = codeAt(this.text, this.index);
      if (code !== Char.Space && code !== Char.Tab) break;
      this.column += code === Char.Space ? 1 : TAB_STOP - (this.column % TAB_STOP);
    }
  }

  private takesQuote(): boolean {
    if (this.isIndented || this.isBlank || charAt(this.text, this.index) !== '>') return false;
    this.take(1);
    if (this.column > this.margin) this.margin++;
    return true;
  }

  private continues(container: Container): boolean {
    if (container === 'quote') return this.takesQuote();
    if (!this.isBlank && this.column - this.margin < container) return false;
    this.margin += container;
    return true;
  }

  private takeContainer(): Container | undefined {
    if (this.takesQuote()) return 'quote';
    const { text, index, margin } = this;
    const first = charAt(text, index);
    const isBullet = first === '-' || first === '*' || first === '+';
    const markEnd = isBullet ? index + 1 : isDigit(codeAt(text, index)) ? matchEnd(ORDINAL, text, index) : -1;
    if (markEnd < 0 || (markEnd < this.end && codeAt(text, markEnd) > Char.Space) || this.endsParagraph()) return undefined;
    this.take(markEnd - index);
    // Five spaces after a marker are one space and then indented code.
    this.margin = this.isBlank || this.column - this.margin > CODE_INDENT ? this.margin + 1 : this.column;
    return this.margin - margin;
  }

  /** A heading, its underline or a rule: the next line begins a new block. */
  private endsParagraph(): boolean {
    const { text, index } = this;
    const first = codeAt(text, index);
    if (first === Char.Hash) return matchesAt(HEADING, text, index);
    const last = codeAt(text, this.end - 1);
    return (last === first || last <= Char.Space) && matchesAt(UNDERLINE_OR_RULE, text, index);
  }

  private opensBlocks(kept: number): boolean {
    let depth = kept;
    for (let opened; depth < LIMITS.bracketDepth && !this.isBlank && !this.isIndented && (opened = this.takeContainer());)
      this.containers[depth++] = opened;
    const { text, index, isBlank, isIndented } = this;
    const first = isBlank || isIndented ? '' : charAt(text, index);
    if (first === '`' || first === '~') this.fence = execAt(FENCE, text, index)?.[0];
    const isText = !isBlank && this.fence === undefined && (isIndented || !this.endsParagraph());
    // A paragraph goes on however its next line is indented.
    if (isText && this.isInParagraph && depth === kept) return false;
    this.depth = depth;
    this.beganAfresh = kept === 0;
    this.isInParagraph = isText && !isIndented;
    return isText && isIndented;
  }
}
