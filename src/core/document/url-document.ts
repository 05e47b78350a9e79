import { LIMITS } from '../limits';
import type { Linter } from '../rules/linter';
import type { Finding, Subject } from '../rules/rule';
import { chooseSyntax, foundBlocks } from '../scan';
import type { Syntax } from '../scan/syntax';
import type { Span } from '../text/span';
import type { Level } from '../vocabulary/levels';
import { Checker } from './checker';
import { LocatedUrl } from './located-url';
import { locateAround, locateFrom, type TextSource, type UrlBlock } from './window';

export interface DocumentFile {
  /** A path will do. */
  readonly name: string;
  readonly languageId?: string;
}

/** Its span is in the document. */
export interface DocumentFinding extends Finding {
  readonly located: LocatedUrl;
}

/** One version of one file's text: the service behind hover, Problems, lenses, fixes and rewrites, in the editor and on the command line. */
export class UrlDocument {
  readonly syntax: Syntax;
  private knownText: string | undefined;

  /** `syntax` saves choosing it again, for a later version of a text whose start has not changed. */
  constructor(
    readonly source: TextSource,
    readonly file: DocumentFile,
    readonly checker = new Checker(),
    syntax?: Syntax,
  ) {
    this.syntax = syntax ?? chooseSyntax(source.slice(0, LIMITS.sampleLength), file.name, file.languageId);
  }

  /** All of it, which an editor has to join from its lines. */
  get text(): string {
    return (this.knownText ??= this.source.slice(0, this.source.length));
  }

  /** The URLs that overlap or touch `span`. */
  urlsAround(span: Span): LocatedUrl[] {
    return locateAround(this.source, this.syntax, span);
  }

  /** Those that begin in `span`, whose start is 0 or an earlier block's `next`. */
  urlsFrom(span: Span): UrlBlock {
    return locateFrom(this.source, this.syntax, span);
  }

  /** Every URL, in order, a few milliseconds' worth at a time. */
  *urlBlocks(): Generator<LocatedUrl[]> {
    const { text, syntax } = this;
    for (const block of foundBlocks(text, syntax)) yield block.map((found) => new LocatedUrl(text, syntax, found));
  }

  linterFor(subject: Subject): Linter {
    return this.checker.linterFor(subject);
  }

  /** Loudest first. */
  findingsOf(located: LocatedUrl, quietest: Level): DocumentFinding[] {
    return this.checker.findings(located, quietest).map((finding) => ({ ...finding, ...located.sourceSpan(finding), located }));
  }

  /** What Problems shows, in the text's order, a block at a time. */
  *problemBlocks(): Generator<DocumentFinding[]> {
    for (const urls of this.urlBlocks())
      yield urls.flatMap((located) => this.findingsOf(located, 'information').sort((a, b) => a.start - b.start));
  }
}
