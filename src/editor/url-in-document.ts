import * as vscode from 'vscode';
import type { LocatedUrl } from '../core/document/located-url';
import { safeEditsInPlace, verifiedEdits } from '../core/document/verify';
import type { Linter } from '../core/rules/linter';
import type { Edit, Span } from '../core/text/span';
import { analysisOf } from './analysis';
import { applyToDocument, rangeOf, spanOf } from './document-text';

/** Names a URL in a command's arguments without holding any of its text. */
export interface UrlReference {
  readonly uri: string;
  readonly version: number;
  readonly offset: number;
}

/** A URL in one version of a document. Spans and edits that its methods take are offsets in `located.url.input`. */
export class UrlInDocument {
  readonly version: number;
  readonly range: vscode.Range;

  constructor(
    readonly document: vscode.TextDocument,
    readonly located: LocatedUrl,
  ) {
    this.version = document.version;
    this.range = rangeOf(document, located.span);
  }

  /** Less the rules that are ignored here. */
  get linter(): Linter {
    return analysisOf(this.document).linterFor(this.located);
  }

  get reference(): UrlReference {
    return referenceTo(this.document, this.located.span.start, this.version);
  }

  /** What "Normalize URL" does here. */
  get safeEdits(): Edit[] {
    return safeEditsInPlace(this.located, this.linter);
  }

  rangeOf(span: Span): vscode.Range {
    return rangeOf(this.document, this.located.sourceSpan(span));
  }

  /** The same edits for `applyToDocument`, in the file's own escaping. Undefined if the URL would no longer end where it should. */
  documentEdits(edits: readonly Edit[]): Edit[] | undefined {
    return verifiedEdits(this.located, edits);
  }

  /** One undo step. Tells the user why, if it writes nothing. */
  async apply(edits: readonly Edit[]): Promise<boolean> {
    const documentEdits = this.documentEdits(edits);
    if (documentEdits) return applyToDocument(this.document, this.version, documentEdits);
    void vscode.window.showWarningMessage('Nothing was changed: in this place, the new text would not be read as one URL.');
    return false;
  }
}

export const referenceTo = (document: vscode.TextDocument, offset: number, version = document.version): UrlReference => ({
  uri: document.uri.toString(),
  version,
  offset,
});

/** The URLs that overlap or touch `range`. */
export const urlsIn = (document: vscode.TextDocument, range: vscode.Range): UrlInDocument[] =>
  analysisOf(document)
    .urlsAround(spanOf(document, range))
    .map((located) => new UrlInDocument(document, located));

export const urlAt = (document: vscode.TextDocument, position: vscode.Position): UrlInDocument | undefined =>
  urlsIn(document, new vscode.Range(position, position)).at(-1);

export const isUrlReference = (value: unknown): value is UrlReference =>
  typeof value === 'object' &&
  value !== null &&
  'uri' in value &&
  'version' in value &&
  'offset' in value &&
  typeof value.uri === 'string' &&
  typeof value.version === 'number' &&
  typeof value.offset === 'number';

/** Undefined once the document has changed or closed. */
export function urlOf({ uri, version, offset }: UrlReference): UrlInDocument | undefined {
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
  return document?.version === version ? urlAt(document, document.positionAt(offset)) : undefined;
}
