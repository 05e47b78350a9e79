import * as vscode from 'vscode';
import { warnOfChangedText } from '../document-text';
import { onDidChangeSettings } from '../settings';
import { isUrlReference, urlOf, urlsIn } from '../url-in-document';
import { DocumentTarget, ScratchTarget, type Target } from './target';
import { InspectorView, VIEW_ID } from './view';

/** The URL that is selected, unless the selection reads as a longer URL or as a relative reference. Then it is the selected text. */
function targetIn(document: vscode.TextDocument, selection: vscode.Range): Target | undefined {
  const url = urlsIn(document, selection).at(-1);
  const text = document.getText(selection).trim();
  const at = url ? text.indexOf(document.getText(url.range)) : -1;
  const isLonger =
    at === 0 ? url && /[\p{L}\p{N}]/u.test(text.slice(document.getText(url.range).length)) : at > 0 && /^[./?]\S*$/.test(text);
  if (url && !isLonger) return new DocumentTarget(url);
  return text === '' ? undefined : new ScratchTarget(text);
}

function selectedTargets(): Target[] {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return [];
  const { document, selection, selections } = editor;
  const urls = selections.length === 1 && !selection.isEmpty ? urlsIn(document, selection) : [];
  if (urls.length > 1) return urls.slice(0, 2).map((url) => new DocumentTarget(url));
  return selections.slice(0, 2).flatMap((each) => targetIn(document, each) ?? []);
}

async function inspect(view: InspectorView, target: Target | undefined): Promise<void> {
  if (target) {
    view.session.compare(undefined);
    view.session.show(target);
  }
  await view.open(target !== undefined);
}

async function inspectReference(view: InspectorView, reference: unknown): Promise<void> {
  if (!isUrlReference(reference)) return inspect(view, selectedTargets().at(0));
  const url = urlOf(reference);
  return url ? inspect(view, new DocumentTarget(url)) : warnOfChangedText();
}

async function inspectClipboard(view: InspectorView): Promise<void> {
  const text = (await vscode.env.clipboard.readText()).trim();
  if (text === '') void vscode.window.showInformationMessage('The clipboard holds no text.');
  else await inspect(view, new ScratchTarget(text, view.session.base));
}

async function compare(view: InspectorView): Promise<void> {
  const targets = selectedTargets();
  const first = targets.at(0) ?? view.session.target;
  if (!first) {
    void vscode.window.showInformationMessage('Put the cursor on the first URL, or select both, and run "Compare two URLs" again.');
    return;
  }
  view.session.show(targets.at(1) ?? first);
  view.session.compare(first);
  await view.open(true);
}

export function registerInspector(context: vscode.ExtensionContext): vscode.Disposable {
  const view = new InspectorView(context.extensionUri);
  const { commands, window, workspace } = vscode;
  return vscode.Disposable.from(
    view,
    window.registerWebviewViewProvider(VIEW_ID, view),
    commands.registerCommand('urlLens.inspect', (reference?: unknown) => inspectReference(view, reference)),
    commands.registerCommand('urlLens.inspectClipboard', () => inspectClipboard(view)),
    commands.registerCommand('urlLens.compare', () => compare(view)),
    // With the focus in a panel there is no active editor, and no reason to change what is shown.
    window.onDidChangeActiveTextEditor((editor) => (editor ? view.noteCursor() : view.schedule())),
    window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === window.activeTextEditor && view.noteCursor()),
    workspace.onDidChangeTextDocument((event) => {
      if (view.session.track(event)) view.schedule();
    }),
    workspace.onDidCloseTextDocument(() => view.schedule()),
    onDidChangeSettings(() => view.schedule()),
  );
}
