import * as vscode from 'vscode';
import { resolvedUrl } from '../../core/url/loose';
import { LIMITS } from '../../core/limits';
import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import { applyEdits, type Edit, type Span } from '../../core/text/span';
import { linterFor } from '../settings';
import { urlAt, type UrlInDocument } from '../url-in-document';

/** The URL that the inspector shows. */
export type Target = DocumentTarget | ScratchTarget;

/** A URL in a document. It keeps its place while the text around it is edited. */
export class DocumentTarget {
  private span: Span;
  private isDeleted = false;

  constructor(private readonly url: UrlInDocument) {
    this.span = url.located.span;
  }

  get subject(): Subject {
    return this.url.located;
  }

  get linter(): Linter {
    return this.url.linter;
  }

  get safeEdits(): Edit[] {
    return this.url.safeEdits;
  }

  get label(): string {
    const { document } = this.url;
    const name = document.uri.path.slice(document.uri.path.lastIndexOf('/') + 1);
    return this.now()
      ? `${name}:${document.positionAt(this.span.start).line + 1}`
      : `${name} (${document.isClosed ? 'closed' : 'no longer there'})`;
  }

  isSameAs(other: Target | undefined): boolean {
    return (
      other instanceof DocumentTarget &&
      other.url.document === this.url.document &&
      other.span.start === this.span.start &&
      other.text === this.text
    );
  }

  /** Itself, or for an inner URL the one around it. */
  get inDocument(): DocumentTarget {
    return this;
  }

  /** Gives whether the change was in its document. */
  track({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
    if (document !== this.url.document) return false;
    for (const { rangeOffset, rangeLength, text } of contentChanges) {
      const { start, end } = this.span;
      const removedTo = rangeOffset + rangeLength;
      const moved = (offset: number): number => (removedTo <= offset ? offset + text.length - rangeLength : Math.min(offset, rangeOffset));
      this.isDeleted ||= rangeOffset <= start && removedTo >= end && text === '';
      this.span = { start: moved(start), end: moved(end) };
    }
    return true;
  }

  /** The URL that is in this place now. Once this one was deleted, another that slides into the place does not count. */
  now(): DocumentTarget | undefined {
    const { document, version } = this.url;
    if (document.isClosed) return undefined;
    if (document.version === version) return this;
    const url = urlAt(document, document.positionAt(this.span.start)) ?? urlAt(document, document.positionAt(this.span.end));
    return url && (!this.isDeleted || url.located.url.input === this.text) ? new DocumentTarget(url) : undefined;
  }

  async select(span: Span): Promise<void> {
    const { url } = this.unchanged();
    const { viewColumn } = vscode.window.visibleTextEditors.find(({ document }) => document === url.document) ?? {};
    await vscode.window.showTextDocument(url.document, { viewColumn, selection: url.rangeOf(span), preserveFocus: true });
  }

  /** Gives what to show next, or undefined if nothing was written. */
  async apply(edits: readonly Edit[]): Promise<Target | undefined> {
    const { url, span } = this.unchanged();
    if (!url.documentEdits(edits))
      throw new Error('Nothing was changed: in this place of the file, the result would not be read as one URL.');
    if (!(await url.apply(edits))) return undefined;
    const applied = urlAt(url.document, url.document.positionAt(span.start));
    return applied ? new DocumentTarget(applied) : this;
  }

  private get text(): string {
    return this.url.located.url.input;
  }

  private unchanged(): DocumentTarget {
    const current = this.now();
    if (current?.text !== this.text)
      throw new Error('The URL has changed in its document, or the document is closed, so nothing was done.');
    return current;
  }
}

/** A URL in no document: pasted, or opened from inside `parent`. */
export class ScratchTarget {
  readonly subject: Subject;
  readonly label: string;

  constructor(
    readonly text: string,
    readonly base = '',
    readonly parent?: Target,
  ) {
    if (text.length + base.length > LIMITS.window)
      throw new Error(`That is longer than the ${LIMITS.window} characters that can be inspected.`);
    this.subject = { url: resolvedUrl(text, base), role: undefined };
    this.label = parent ? 'Inner URL' : this.subject.url.input !== text ? 'Resolved against the base' : 'Scratch';
  }

  get linter(): Linter {
    return linterFor();
  }

  get safeEdits(): Edit[] {
    return this.linter.safeEdits(this.subject);
  }

  isSameAs(other: Target | undefined): boolean {
    return other === this;
  }

  get inDocument(): DocumentTarget | undefined {
    return this.parent?.inDocument;
  }

  now(): ScratchTarget {
    return this;
  }

  apply(edits: readonly Edit[]): Promise<Target> {
    return Promise.resolve(new ScratchTarget(applyEdits(this.subject.url.input, edits), this.base, this.parent));
  }
}
