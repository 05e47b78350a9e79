import * as vscode from 'vscode';
import { AnnotationIndex, type DocumentSummary } from '../core/document/annotation-index';
import { isList } from '../core/scan/syntax';
import { textOf } from './document-text';
import { type Reading, readingOf } from './reading';
import { lensModeFor } from './settings';
import { runInSlices } from './slices';

interface Indexed {
  readonly reading: Reading;
  readonly eol: vscode.EndOfLine;
  readonly index: AnnotationIndex;
  latest?: { readonly version: number; readonly summary: Promise<DocumentSummary | undefined> };
}

/** Each open document's counts and marks, worked out once for both diagnostics and lenses. */
export class Summaries implements vscode.Disposable {
  private readonly indexes = new WeakMap<vscode.TextDocument, Indexed>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // A change of line ends moves every offset and reports no change.
      if (this.indexes.get(document)?.eol !== document.eol) this.indexes.delete(document);
      const index = this.indexes.get(document)?.index;
      for (const { rangeOffset, rangeLength, text } of contentChanges)
        index?.edit({ start: rangeOffset, end: rangeOffset + rangeLength }, text.length);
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
      indexed.latest = { version, summary: runInSlices(indexed.index.summarize(textOf(document)), token) };
    const summary = await indexed.latest.summary;
    return isStale() ? undefined : summary;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private indexed(document: vscode.TextDocument): Indexed {
    const reading = readingOf(document);
    const known = this.indexes.get(document);
    if (known?.reading === reading) return known;
    const mode = lensModeFor(document);
    const lensedUrls = isList(reading.syntax) || mode === 'summary' || mode === 'off' ? 'none' : mode;
    const indexed = { reading, eol: document.eol, index: new AnnotationIndex(reading.syntax, reading.linter, lensedUrls) };
    this.indexes.set(document, indexed);
    return indexed;
  }
}
