import * as vscode from 'vscode';
import { AnnotationIndex, type DocumentSummary } from '../core/document/annotation-index';
import type { UrlDocument } from '../core/document/url-document';
import { analysisOf } from './analysis';
import { replacementsOf } from './document-text';
import { runInSlices } from '../core/text/job';

interface Indexed extends Pick<UrlDocument, 'syntax' | 'checker'> {
  readonly eol: vscode.EndOfLine;
  readonly index: AnnotationIndex;
  latest?: { readonly version: number; readonly summary: Promise<DocumentSummary | undefined> };
}

/** Each open document's counts and annotations, worked out once for both diagnostics and lenses. */
export class Summaries implements vscode.Disposable {
  private readonly indexes = new WeakMap<vscode.TextDocument, Indexed>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => {
      const { document } = event;
      // A change of line ends moves every offset and reports no change.
      if (this.indexes.get(document)?.eol !== document.eol) this.indexes.delete(document);
      const index = this.indexes.get(document)?.index;
      for (const replacement of replacementsOf(event)) index?.edit(replacement, replacement.length);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => this.indexes.delete(document)),
  );

  /** Undefined if the document or the settings change before it is ready. */
  async of(document: vscode.TextDocument): Promise<DocumentSummary | undefined> {
    const indexed = this.indexed(document);
    const { version } = document;
    const isStale = (): boolean => document.version !== version || this.indexes.get(document) !== indexed;
    const token = {
      get isCancellationRequested(): boolean {
        return isStale();
      },
    };
    if (indexed.latest?.version !== version)
      indexed.latest = { version, summary: runInSlices(indexed.index.summarize(analysisOf(document)), token) };
    const summary = await indexed.latest.summary;
    return isStale() ? undefined : summary;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private indexed(document: vscode.TextDocument): Indexed {
    const { syntax, checker } = analysisOf(document);
    const known = this.indexes.get(document);
    if (known?.syntax === syntax && known.checker === checker) return known;
    const indexed = { syntax, checker, eol: document.eol, index: new AnnotationIndex(syntax.reach) };
    this.indexes.set(document, indexed);
    return indexed;
  }
}
