import * as vscode from 'vscode';
import type { TextSource } from '../core/document/window';
import type { Edit, Span } from '../core/text/span';

export const rangeOf = (document: vscode.TextDocument, { start, end }: Span): vscode.Range =>
  new vscode.Range(document.positionAt(start), document.positionAt(end));

export const spanOf = (document: vscode.TextDocument, { start, end }: vscode.Range): Span => ({
  start: document.offsetAt(start),
  end: document.offsetAt(end),
});

/** The document as it is now, read a piece at a time: `getText()` joins every line anew after each keystroke. */
export const textOf = (document: vscode.TextDocument): TextSource => ({
  length: document.offsetAt(new vscode.Position(document.lineCount, 0)),
  slice(start, end) {
    // No position lies inside a CRLF, so the range is a little wider than what is asked for.
    const range = rangeOf(document, { start, end: end + 1 });
    const origin = document.offsetAt(range.start);
    return document.getText(range).slice(start - origin, end - origin);
  },
});

/** Writes `edits` as one undo step, unless the document has changed since `version`. Says so when it does not write. */
export async function applyToDocument(document: vscode.TextDocument, version: number, edits: readonly Edit[]): Promise<boolean> {
  if (document.isClosed || document.version !== version) {
    warnOfChangedText();
    return false;
  }
  const edit = new vscode.WorkspaceEdit();
  edit.set(
    document.uri,
    edits.map((change) => vscode.TextEdit.replace(rangeOf(document, change), change.text)),
  );
  const isApplied = await vscode.workspace.applyEdit(edit);
  if (!isApplied) void vscode.window.showWarningMessage('The editor did not accept the change. The file may be read-only.');
  return isApplied;
}

export function warnOfChangedText(): void {
  void vscode.window.showWarningMessage('The text has changed in the meantime, so nothing was done. Try again.');
}
