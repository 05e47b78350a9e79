import type { Span } from '../../text/span';
import { withLineFeeds } from '../line-ends';
import type { Lexer, Region } from '../regions';
import { lexed, type Lexing, relexed, type Unchanged } from '../regions/lexing';

/** Text that is costly to have whole, such as an editor's. A string is one too. */
export interface TextSource {
  readonly length: number;
  slice(start: number, end: number): string;
}

interface EarlierVersion extends Unchanged {
  readonly text: string;
  readonly lexing: Lexing | undefined;
}

/** The whole text of one version of a file, and its regions. Each is worked out on first use, from an earlier version if there is one. */
export class FileText {
  private whole: string | undefined = undefined;
  private lexing: Lexing | undefined = undefined;
  private earlier: EarlierVersion | undefined = undefined;

  constructor(
    private readonly source: TextSource,
    private readonly lexer: Lexer | undefined,
  ) {}

  /** Says that this is `previous` after `replacements`, made one after the other. */
  follow(previous: FileText, replacements: readonly (Span & { readonly length: number })[]): void {
    const { whole: text, lexing } = previous;
    const known = text === undefined ? previous.earlier : { text, lexing, head: text.length, tail: text.length };
    if (!known) return;
    let { head, tail } = known;
    let { length } = previous.source;
    for (const replacement of replacements) {
      head = Math.min(head, replacement.start);
      tail = Math.min(tail, length - replacement.end);
      length += replacement.length - (replacement.end - replacement.start);
    }
    // An editor reports no replacement when it changes every line end.
    if (length === this.source.length) this.earlier = { ...known, head, tail: Math.min(tail, length - head) };
  }

  get text(): string {
    return (this.whole ??= withLineFeeds(this.read()));
  }

  get regions(): readonly Region[] {
    const { lexer, earlier } = this;
    if (!lexer) return [];
    this.lexing ??= earlier?.lexing?.lexer === lexer ? relexed(earlier.lexing, this.text, earlier) : lexed(lexer, this.text);
    return this.lexing.regions;
  }

  private read(): string {
    const { source, earlier } = this;
    if (!earlier) return source.slice(0, source.length);
    const { text, head, tail } = earlier;
    return text.slice(0, head) + source.slice(head, source.length - tail) + text.slice(text.length - tail);
  }
}
