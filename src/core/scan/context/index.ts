import type { Span } from '../../text/span';
import type { Usage } from '../../vocabulary/usage';
import { type Family, familyOf } from '../languages';
import { isList, type Syntax } from '../syntax';

/** One version of a whole file. It reads and lexes the text only when a question needs that, and then once. */
export class FileContext {
  readonly family: Family;
  private wholeText: string | undefined = undefined;

  constructor(
    private readonly readText: () => string,
    readonly name: string,
    readonly syntax: Syntax,
    readonly languageId?: string,
  ) {
    this.family = familyOf(name, languageId);
  }

  get text(): string {
    return (this.wholeText ??= this.readText());
  }

  usageAt({ start, end }: Span): Usage {
    if (this.family === 'log') return 'record';
    const isDocument = ['plain', 'markdown', 'prose', 'asciidoc', 'latex', 'html', 'css'].includes(this.family);
    return start < end && (isDocument || (isList(this.syntax) && !this.syntax.readRow)) ? 'link' : 'value';
  }
}
