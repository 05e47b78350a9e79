import * as vscode from 'vscode';
import { UrlDocument } from '../core/document/url-document';
import { LIMITS } from '../core/limits';
import { textOf } from './document-text';
import { checkerFor, onDidChangeSettings } from './settings';

let analyses = new WeakMap<vscode.TextDocument, { readonly version: number; readonly analysis: UrlDocument }>();
/** Documents whose start, which decides the syntax, has been edited since it was read. */
const editedAtStart = new WeakSet<vscode.TextDocument>();

function analyze(document: vscode.TextDocument, earlier: UrlDocument | undefined): UrlDocument {
  const source = textOf(document);
  const file = { name: vscode.workspace.asRelativePath(document.uri, false), languageId: document.languageId };
  const isEditedAtStart = editedAtStart.delete(document);
  if (!earlier) return new UrlDocument(source, file, checkerFor(document));
  const fresh = isEditedAtStart ? new UrlDocument(source, file, earlier.checker) : undefined;
  // Within one language, two syntaxes differ only in their plain data.
  const isSameSyntax = !fresh || JSON.stringify(fresh.syntax) === JSON.stringify(earlier.syntax);
  return isSameSyntax ? new UrlDocument(source, file, earlier.checker, earlier.syntax) : fresh;
}

/** The service for the document as it is now. Its syntax and its checker stay the same objects for as long as they hold. */
export function analysisOf(document: vscode.TextDocument): UrlDocument {
  const known = analyses.get(document);
  if (known?.version === document.version) return known.analysis;
  const analysis = analyze(document, known?.analysis);
  analyses.set(document, { version: document.version, analysis });
  return analysis;
}

/** Must come before the features, so that their listeners see fresh analyses. */
export const registerAnalyses = (): vscode.Disposable =>
  vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.some(({ rangeOffset }) => rangeOffset <= LIMITS.sampleLength)) editedAtStart.add(document);
    }),
    // A change of language mode also closes the document.
    vscode.workspace.onDidCloseTextDocument((document) => analyses.delete(document)),
    onDidChangeSettings(() => {
      analyses = new WeakMap();
    }),
  );
