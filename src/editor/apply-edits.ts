import * as vscode from 'vscode';
import { movedOffset } from '../core/document/moved-offset';
import { applyEdits, type Edit } from '../core/text/span';
import { rangeOf } from './document-text';
import { isReadOnly } from './read-only';

export interface DocumentEdit extends Edit {
  /** If any edit has this, all go through the refactor preview, which groups them by label. */
  readonly preview?: { readonly label: string; readonly isTicked: boolean };
}

export interface DocumentEdits {
  readonly document: vscode.TextDocument;
  /** The one that the edits were made for. */
  readonly version: number;
  /** In order. */
  readonly edits: readonly DocumentEdit[];
}

export const READ_ONLY = 'Nothing was changed: the file is read-only.';
export const CHANGED_TEXT = 'The text has changed in the meantime, so nothing was done. Try again.';

/** Past this the editor joins the edits itself, and sending each one would only hold up the extension host. */
const MOST_SEPARATE_EDITS = 1000;

function joined(document: vscode.TextDocument, edits: readonly Edit[]): Edit {
  const { start } = edits[0];
  const { end } = edits[edits.length - 1];
  return { start, end, text: applyEdits(document.getText().slice(0, end), edits).slice(start) };
}

/** An editor, unlike a workspace edit, also knows that it is read-only for the session, or that a key was pressed just now. */
async function applyInEditor(editor: vscode.TextEditor, { document, version, edits }: DocumentEdits): Promise<string | undefined> {
  const replacements = edits.map(({ start, end, text }) => ({ start, end, length: text.length }));
  const cursors = editor.selections.map(({ anchor, active }) => [anchor, active].map((position) => document.offsetAt(position)));
  const sent = edits.length > MOST_SEPARATE_EDITS ? [joined(document, edits)] : edits;
  const isAccepted = await editor.edit((builder) => {
    for (const edit of sent) builder.replace(rangeOf(document, edit), edit.text);
  });
  if (!isAccepted) return CHANGED_TEXT;
  if (document.version === version) return READ_ONLY;
  if (document.version > version + 1) return undefined;
  const moved = (offset: number): vscode.Position => document.positionAt(movedOffset(offset, replacements));
  editor.selections = cursors.map(([anchor, active]) => new vscode.Selection(moved(anchor), moved(active)));
  return undefined;
}

async function applyInWorkspace(changes: readonly DocumentEdits[], isPreviewed: boolean): Promise<string | undefined> {
  const workspaceEdit = new vscode.WorkspaceEdit();
  for (const { document, edits } of changes) {
    for (const { preview, ...edit } of edits) {
      const metadata = preview && { label: preview.label, needsConfirmation: !preview.isTicked };
      workspaceEdit.replace(document.uri, rangeOf(document, edit), edit.text, metadata);
    }
  }
  // Only an edit that needs confirming opens the preview, and such an edit starts unticked. So one that changes nothing is added.
  if (isPreviewed && changes.every(({ edits }) => edits.every(({ preview }) => preview?.isTicked ?? true)))
    workspaceEdit.insert(changes[0].document.uri, new vscode.Position(0, 0), '', { label: 'No change', needsConfirmation: true });
  if (await vscode.workspace.applyEdit(workspaceEdit)) return undefined;
  return isPreviewed ? '' : 'The editor did not accept the change.';
}

/** Every edit of a document goes through here, as one undo step. Gives why nothing was written, which is empty if the user declined. */
export async function tryToApply(all: readonly DocumentEdits[]): Promise<string | undefined> {
  const changes = all.filter(({ edits }) => edits.length > 0);
  if (changes.length === 0) return undefined;
  if ((await Promise.all(changes.map(({ document }) => isReadOnly(document.uri)))).includes(true)) return READ_ONLY;
  if (changes.some(({ document, version }) => document.isClosed || document.version !== version)) return CHANGED_TEXT;
  const isPreviewed = changes.some(({ edits }) => edits.some(({ preview }) => preview));
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = [activeTextEditor, ...visibleTextEditors].find((visible) => visible?.document === changes[0].document);
  return editor && changes.length === 1 && !isPreviewed ? applyInEditor(editor, changes[0]) : applyInWorkspace(changes, isPreviewed);
}

/** The same, but it tells the user why, and gives whether it wrote. */
export async function applyToDocuments(changes: readonly DocumentEdits[]): Promise<boolean> {
  const refusal = await tryToApply(changes);
  if (refusal) void vscode.window.showWarningMessage(refusal);
  return refusal === undefined;
}
