import * as vscode from 'vscode';
import { CHANGED_TEXT } from '../apply-edits';
import { onDidChangeSettings } from '../settings';
import { urlOf } from '../url-in-document';
import { isUrlReference } from '../url-reference';
import { PastedTarget } from './pasted-target';
import { selectedTargets, targetOf } from './selection';
import type { InspectorTarget } from './target';
import { InspectorView, VIEW_ID } from './view';

const selected = (): InspectorTarget[] => (vscode.window.activeTextEditor ? selectedTargets(vscode.window.activeTextEditor) : []);

async function inspect(view: InspectorView, target: InspectorTarget | undefined): Promise<void> {
  if (target) {
    view.session.compare(undefined);
    view.session.show(target);
  }
  await view.open(target !== undefined);
}

async function inspectReference(view: InspectorView, reference: unknown): Promise<void> {
  if (!isUrlReference(reference)) return inspect(view, selected().at(0));
  const url = urlOf(reference);
  if (url) await inspect(view, targetOf(url));
  else void vscode.window.showWarningMessage(CHANGED_TEXT);
}

async function inspectClipboard(view: InspectorView): Promise<void> {
  const text = (await vscode.env.clipboard.readText()).trim();
  if (text === '') void vscode.window.showInformationMessage('The clipboard holds no text.');
  else await inspect(view, PastedTarget.of(text, view.session.boxes.base.real.trim()));
}

async function compare(view: InspectorView): Promise<void> {
  const targets = selected();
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
