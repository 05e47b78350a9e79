import * as vscode from 'vscode';
import { UrlDocument } from '../core/document/url-document';
import { LIMITS } from '../core/limits';
import { chooseSyntax } from '../core/scan';
import { textOf } from './document-text';
import { checkerFor, onDidChangeSettings } from './settings';

let analyses = new WeakMap<vscode.TextDocument, { readonly version: number; readonly analysis: UrlDocument }>();
/** Documents whose start, which decides the syntax, has been edited since it was read. */
const editedAtStart = new WeakSet<vscode.TextDocument>();

/** A folder such as `test` is evidence about its files, but not one above the project. */
export const nameInProject = (uri: vscode.Uri): string =>
  vscode.workspace.getWorkspaceFolder(uri) ? vscode.workspace.asRelativePath(uri, false) : uri.path.slice(uri.path.lastIndexOf('/') + 1);

function analyze(document: vscode.TextDocument, earlier: UrlDocument | undefined): UrlDocument {
  const source = textOf(document);
  const file = earlier?.file ?? { name: nameInProject(document.uri), languageId: document.languageId };
  let syntax = earlier?.syntax;
  if (editedAtStart.delete(document) || !syntax) {
    const chosen = chooseSyntax(source.slice(0, LIMITS.sampleLength), file.name, file.languageId, { references: true });
    // Within one language, two syntaxes differ only in their plain data.
    if (JSON.stringify(chosen) !== JSON.stringify(syntax)) syntax = chosen;
  }
  return new UrlDocument(source, file, earlier?.checker ?? checkerFor(document), syntax);
}

/** The service for the document as it is now, with references. Its syntax and checker stay the same objects for as long as they hold. */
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
