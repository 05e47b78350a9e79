import * as vscode from 'vscode';
import { FollowedSpan } from '../../core/inspect/followed-span';
import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import type { Edit, Span } from '../../core/text/span';
import type { ParsedUrl } from '../../core/url/parsed-url';
import { rangeOf, spanOf, textOf } from '../document-text';
import { urlAt, urlsIn, type UrlInDocument } from '../url-in-document';
import type { EditOutcome, InspectorTarget } from './target';

const HAS_CHANGED = 'The URL has changed in its document, or the document is closed, so nothing was done.';

/** A URL in a document. It keeps its place while the text around it is edited. */
export class DocumentTarget implements InspectorTarget {
  private readonly place: FollowedSpan;

  constructor(private readonly url: UrlInDocument) {
    this.place = new FollowedSpan(url.located.span, url.document.getText(url.range));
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
      ? `${name}:${document.positionAt(this.place.span.start).line + 1}`
      : `${name} (${document.isClosed ? 'closed' : 'no longer there'})`;
  }

  get resolved(): ParsedUrl | undefined {
    const { inFull } = this.url.located;
    return inFull?.how === 'resolved' ? inFull.url : undefined;
  }

  get inDocument(): DocumentTarget {
    return this;
  }

  isSameAs(other: InspectorTarget | undefined): boolean {
    return (
      other instanceof DocumentTarget &&
      other.url.document === this.url.document &&
      other.place.span.start === this.place.span.start &&
      other.text === this.text
    );
  }

  /** Whether all of the editor's selection is within the URL. */
  holds({ document, selection }: vscode.TextEditor): boolean {
    const { start, end } = spanOf(document, selection);
    return document === this.url.document && start >= this.place.span.start && end <= this.place.span.end;
  }

  /** Gives whether the change was in its document. */
  track({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
    if (document !== this.url.document) return false;
    this.place.follow(contentChanges.map(({ rangeOffset: start, rangeLength, text }) => ({ start, end: start + rangeLength, text })));
    return true;
  }

  /** Once this URL was removed, another that slides into its place does not count. */
  now(): DocumentTarget | undefined {
    const { document, version, located } = this.url;
    if (document.isClosed || this.place.isLost) return undefined;
    if (document.version === version) return this;
    const range = rangeOf(document, this.place.span);
    const url = located.isSelected ? urlsIn(document, range).at(0) : (urlAt(document, range.start) ?? urlAt(document, range.end));
    return url && new DocumentTarget(url);
  }

  async select(span: Span): Promise<void> {
    const { url } = this.unchanged();
    const { viewColumn } = vscode.window.visibleTextEditors.find(({ document }) => document === url.document) ?? {};
    await vscode.window.showTextDocument(url.document, { viewColumn, selection: url.rangeOf(span), preserveFocus: true });
  }

  tryEdits(edits: readonly Edit[]): EditOutcome {
    const current = this.now();
    if (current?.text !== this.text) return { refusal: HAS_CHANGED };
    const written = current.url.write(edits);
    return 'refusal' in written ? written : { value: written.value ?? this.text };
  }

  async apply(edits: readonly Edit[]): Promise<InspectorTarget> {
    const { url } = this.unchanged();
    const { document, located } = url;
    const oldLength = textOf(document).length;
    const refusal = await url.tryToApply(edits);
    if (refusal !== undefined) throw new Error(refusal);
    const { start, end } = located.span;
    const written = { start, end: located.isSelected ? end + textOf(document).length - oldLength : start };
    // The edit may have put a quote before the URL, and a backslash before that.
    const applied = urlsIn(document, rangeOf(document, written)).at(0) ?? urlAt(document, document.positionAt(start + 2));
    return applied ? new DocumentTarget(applied) : this;
  }

  private get text(): string {
    return this.url.located.url.input;
  }

  private unchanged(): DocumentTarget {
    const current = this.now();
    if (current?.text !== this.text) throw new Error(HAS_CHANGED);
    return current;
  }
}
