import * as vscode from 'vscode';
import { LIMITS } from '../core/limits';
import type { Linter } from '../core/rules/linter';
import { chooseSyntax } from '../core/scan';
import type { Syntax } from '../core/scan/syntax';
import { textOf } from './document-text';
import { linterFor, onDidChangeSettings } from './settings';

/** How a document is read. */
export interface Reading {
  readonly syntax: Syntax;
  readonly linter: Linter;
}

let readings = new WeakMap<vscode.TextDocument, Reading>();
/** Documents whose start, which decides the syntax, has been edited since it was read. */
const edited = new WeakSet<vscode.TextDocument>();

const readSyntax = (document: vscode.TextDocument): Syntax =>
  chooseSyntax(textOf(document).slice(0, LIMITS.sampleLength), document.uri.path, document.languageId);

/** The same object for as long as the syntax and the settings stay the same. */
export function readingOf(document: vscode.TextDocument): Reading {
  const known = readings.get(document);
  if (known && !edited.has(document)) return known;
  edited.delete(document);
  const syntax = readSyntax(document);
  // Within one language, two syntaxes differ only in their plain data.
  if (known && JSON.stringify(known.syntax) === JSON.stringify(syntax)) return known;
  const reading = { syntax, linter: known?.linter ?? linterFor(document.uri) };
  readings.set(document, reading);
  return reading;
}

/** Must come before the features, so that their listeners see fresh readings. */
export const registerReadings = (): vscode.Disposable =>
  vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.some(({ rangeOffset }) => rangeOffset <= LIMITS.sampleLength)) edited.add(document);
    }),
    // A change of language mode also closes the document.
    vscode.workspace.onDidCloseTextDocument((document) => readings.delete(document)),
    onDidChangeSettings(() => {
      readings = new WeakMap();
    }),
  );
