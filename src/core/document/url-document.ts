import { LIMITS } from '../limits';
import type { Linter } from '../rules/linter';
import type { Finding, Subject } from '../rules/rule';
import { chooseSyntax, foundBlocks } from '../scan';
import { FileContext } from '../scan/context';
import type { Region } from '../scan/regions';
import type { FoundUrl, Syntax } from '../scan/syntax';
import type { Edit, Span } from '../text/span';
import type { Level } from '../vocabulary/levels';
import { Checker } from './checker';
import { LocatedUrl } from './located-url';
import { normalizedUrl } from './normalize';
import { urlAsSelected } from './selection';
import { type TextSource, type UrlBlock, urlsAround, urlsFrom } from './window';
import { writeEdits, type WriteOptions, type Written } from './write';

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
  readonly context: FileContext;
  private knownRegions: readonly Region[] | undefined;

  /** `syntax` is for a caller that wants references too, or has chosen it for an earlier version. */
  constructor(
    readonly source: TextSource,
    readonly file: DocumentFile,
    readonly checker = new Checker(),
    syntax?: Syntax,
  ) {
    this.syntax = syntax ?? chooseSyntax(source.slice(0, LIMITS.sampleLength), file.name, file.languageId);
    this.context = new FileContext(() => source.slice(0, source.length), file.name, this.syntax, file.languageId);
  }

  /** All of it, which an editor has to join from its lines. */
  get text(): string {
    return this.context.text;
  }

  get regions(): readonly Region[] {
    return (this.knownRegions ??= this.syntax.hasRegions ? this.syntax.regionsOf(this.text) : []);
  }

  /** The URLs that overlap or touch `span`. */
  urlsAround(span: Span): LocatedUrl[] {
    return urlsAround(this, span);
  }

  /** Those that begin in `span`, whose start is 0 or an earlier block's `next`. */
  urlsFrom(span: Span): UrlBlock {
    return urlsFrom(this, span);
  }

  /** Every URL, in order, a few milliseconds' worth at a time. */
  *urlBlocks(): Generator<LocatedUrl[]> {
    for (const block of foundBlocks(this.text, this.syntax)) yield block.map((found) => this.locate(found));
  }

  /** `found` is in the whole text. */
  locate(found: FoundUrl): LocatedUrl {
    return new LocatedUrl(this.text, this.syntax, found, 0, this.context);
  }

  /** The URL at an empty selection, the one that a selection marks out, or else those that it overlaps. */
  selectedUrls(selection: Span): LocatedUrl[] {
    const { start, end } = selection;
    const around = this.urlsAround(selection);
    if (start === end) return around.slice(-1);
    const overlapped = around.filter(({ span }) => span.start < end && span.end > start);
    const found = urlAsSelected(this.source.slice(start, end), selection, overlapped);
    return found ? [Object.assign(this.locate(found), { isSelected: true })] : overlapped;
  }

  linterFor(subject: Subject): Linter {
    return this.checker.linterFor(subject);
  }

  /** What "Normalize URL" does to `url.input` here. */
  safeEdits(located: LocatedUrl): Edit[] {
    const linter = this.linterFor(located);
    return located.isSelected ? linter.safeEdits(located) : normalizedUrl(this.context, located, linter);
  }

  /** Edits of `url.input` as edits of the file. A URL that a person marked out ends where they said, whatever the finder reads. */
  write(located: LocatedUrl, edits: readonly Edit[], options?: WriteOptions): Written {
    return writeEdits(this.context, located, edits, { mayEndUrl: located.isSelected, ...options });
  }

  /** Those to draw in the text, loudest first. A reference has none: too little is known of what it is part of. */
  findingsOf(located: LocatedUrl, quietest: Level): DocumentFinding[] {
    if (located.isReference) return [];
    return this.checker.findings(located, quietest).map((finding) => ({ ...finding, ...located.sourceSpan(finding), located }));
  }

  /** What Problems shows, in the text's order, a block at a time. */
  *problemBlocks(): Generator<DocumentFinding[]> {
    for (const urls of this.urlBlocks())
      yield urls.flatMap((located) => this.findingsOf(located, 'information').sort((a, b) => a.start - b.start));
  }
}
