import { LIMITS } from '../../limits';
import { execAt, matchEnd } from '../../text/sticky';

const QUOTE_MARK = / {0,3}> ?/y;
/** Five spaces after a marker are one space and then indented code. */
const LIST_MARK = / {0,3}(?:[-+*]|\d{1,9}[.)])(?: {1,4}(?=\S)| |$)/y;
const SPACES = / */y;
const FENCE = /`{3,}(?=[^`]*$)|~{3,}/y;
/** A heading, its underline or a rule: the next line begins a new block. */
const ENDS_PARAGRAPH = / {0,3}(?:#{1,6}(?: |$)|(?:=+|-+|([-*_])(?: *\1){2,200}) *$)/y;
const CODE_INDENT = 4;

const expandTabs = (line: string): string =>
  line.includes('\t') ? line.replace(/([^\t]*)\t/g, (_, before: string) => before + ' '.repeat(4 - (before.length % 4))) : line;

/** The block structure of CommonMark, as far as it decides which lines are code. */
export class BlockReader {
  /** The block quotes and list items that are open: an item as the width of its marker. */
  private readonly containers: (number | 'quote')[] = [];
  private fence: string | undefined;
  private isInParagraph = false;

  get isInFence(): boolean {
    return this.fence !== undefined;
  }

  isCode(written: string): boolean {
    const line = expandTabs(written);
    const { containers } = this;
    let column = 0;
    let kept = 0;
    for (; kept < containers.length; kept++) {
      const next = continueContainer(containers[kept], line, column);
      if (next < 0) break;
      column = next;
    }
    if (kept < containers.length) this.fence = undefined;
    return this.fence === undefined ? this.opensBlocks(line, column, kept) : this.continuesFence(this.fence, line, column);
  }

  private continuesFence(fence: string, line: string, column: number): boolean {
    const content = matchEnd(SPACES, line, column);
    if (content - column < CODE_INDENT && line.startsWith(fence, content) && /^(.)\1*\s*$/.test(line.slice(content)))
      this.fence = undefined;
    return this.isInFence;
  }

  private opensBlocks(line: string, from: number, kept: number): boolean {
    const opened: (number | 'quote')[] = [];
    let column = from;
    while (kept + opened.length < LIMITS.bracketDepth && matchEnd(ENDS_PARAGRAPH, line, column) < 0) {
      const afterQuote = matchEnd(QUOTE_MARK, line, column);
      const next = afterQuote < 0 ? matchEnd(LIST_MARK, line, column) : afterQuote;
      if (next < 0) break;
      opened.push(afterQuote < 0 ? next - column : 'quote');
      column = next;
    }
    const content = matchEnd(SPACES, line, column);
    const isIndented = content - column >= CODE_INDENT;
    this.fence = isIndented ? undefined : execAt(FENCE, line, content)?.[0];
    const isText = content < line.length && !this.isInFence && matchEnd(ENDS_PARAGRAPH, line, column) < 0;
    // A paragraph goes on however its next line is indented.
    if (isText && this.isInParagraph && opened.length === 0) return false;
    this.containers.splice(kept, Infinity, ...opened);
    this.isInParagraph = isText && !isIndented;
    return isText && isIndented;
  }
}

/** The column after a container's mark or indent, or -1 if the line has left it. */
function continueContainer(container: number | 'quote', line: string, column: number): number {
  if (container === 'quote') return matchEnd(QUOTE_MARK, line, column);
  const content = matchEnd(SPACES, line, column);
  return content === line.length ? content : content - column >= container ? column + container : -1;
}
