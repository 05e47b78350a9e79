import type * as vscode from 'vscode';
import { selectedUrls, urlAt, urlsIn } from '../url-in-document';
import { DocumentTarget } from './document-target';
import { PastedTarget } from './pasted-target';
import type { InspectorTarget } from './target';

/** The URL that the selection marks out, or else the one at either end of it. */
export function targetAtCursor({ document, selection }: vscode.TextEditor): DocumentTarget | undefined {
  const markedOut = selection.isSingleLine ? urlsIn(document, selection).find(({ located }) => located.isSelected) : undefined;
  const url = markedOut ?? urlAt(document, selection.active) ?? urlAt(document, selection.anchor);
  return url && new DocumentTarget(url);
}

/** The first two. Selected text that holds no URL is inspected as it is. */
export function selectedTargets(editor: vscode.TextEditor): InspectorTarget[] {
  const urls = selectedUrls(editor).slice(0, 2);
  const text = urls.length > 0 ? '' : editor.document.getText(editor.selection).trim();
  return text === '' ? urls.map((url) => new DocumentTarget(url)) : [PastedTarget.of(text)];
}
