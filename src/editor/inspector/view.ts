import * as vscode from 'vscode';
import type { InspectorProtocol } from '../../webview/inspector/protocol';
import { WebviewHost } from '../webview/host';
import { handlersFor } from './handlers';
import { InspectorSession } from './session';
import { stateOf } from './state';

export const VIEW_ID = 'urlLens.inspector';

/** A keystroke changes the text and then moves the cursor, and one update serves both. */
const SETTLE_MILLISECONDS = 20;

/** Keeps the side view in step with the session. While it is hidden, events only leave a note. */
export class InspectorView implements vscode.WebviewViewProvider, vscode.Disposable {
  readonly session = new InspectorSession();
  private view: vscode.WebviewView | undefined = undefined;
  private host: WebviewHost<InspectorProtocol> | undefined = undefined;
  private hasCursorMoved = true;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;
  /** What the page last got, to spare it the same again. */
  private sent = '';

  constructor(private readonly extensionUri: vscode.Uri) {}

  resolveWebviewView(view: vscode.WebviewView): void {
    const host = new WebviewHost<InspectorProtocol>(view.webview, {
      extensionUri: this.extensionUri,
      name: 'inspector',
      title: 'URL Inspector',
      handlers: handlersFor(this.session, () => this.publish()),
      onReady: () => {
        this.sent = '';
        this.update();
      },
    });
    this.view = view;
    this.host = host;
    view.onDidChangeVisibility(() => this.schedule());
    view.onDidDispose(() => {
      host.dispose();
      if (this.view === view) this.view = this.host = undefined;
    });
  }

  noteCursor(): void {
    this.hasCursorMoved = true;
    this.schedule();
  }

  schedule(): void {
    if (this.view?.visible) this.timer ??= setTimeout(() => this.update(), SETTLE_MILLISECONDS);
  }

  /** `holds` if a command has put a URL in the session, which then stays until the cursor next moves. */
  async open(holds: boolean): Promise<void> {
    this.hasCursorMoved &&= !holds;
    this.publish();
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.host?.dispose();
  }

  private update(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      this.session.refresh(this.hasCursorMoved ? { editor: vscode.window.activeTextEditor } : undefined);
      this.hasCursorMoved = false;
      this.publish();
    } catch (error) {
      this.host?.fail(error);
    }
  }

  private publish(): void {
    if (!this.view?.visible) return;
    const state = stateOf(this.session);
    const json = JSON.stringify(state);
    if (json !== this.sent) this.host?.emit('state', state);
    this.sent = json;
  }
}
