import * as vscode from 'vscode';
import type { AuditProtocol, Origin, Progress } from '../../webview/audit/protocol';
import { onDidChangeSettings } from '../settings';
import { WebviewHost } from '../webview/host';
import { titleOf } from './corpus';
import { handlersFor } from './handlers';
import { Session } from './session';

const TYPING_PAUSE_MILLISECONDS = 500;
/** Quicker work shows no progress at all. */
const PROGRESS_MILLISECONDS = 150;

/** One analysis in its editor tab. */
export class AuditPanel implements vscode.Disposable {
  private readonly session: Session;
  private readonly host: WebviewHost<AuditProtocol>;
  private readonly disposables: vscode.Disposable;
  private editTimer: ReturnType<typeof setTimeout> | undefined;
  private progressTimer: ReturnType<typeof setTimeout> | undefined;
  private progress: Progress | undefined;
  /** Its files were edited, which costs nothing until it is looked at. */
  private isBehind = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    origin: Origin,
  ) {
    panel.title = `URLs: ${titleOf(origin)}`;
    this.session = new Session(origin, {
      onState: (state) => this.host.emit('state', state),
      onProgress: (progress) => this.showProgress(progress),
    });
    this.host = new WebviewHost<AuditProtocol>(panel.webview, {
      extensionUri,
      name: 'audit',
      title: 'URL analysis',
      handlers: handlersFor(this.session, panel),
      onReady: () => {
        this.host.emit('state', this.session.state);
        this.host.emit('progress', this.progress);
      },
    });
    this.disposables = vscode.Disposable.from(
      this.session,
      this.host,
      onDidChangeSettings(() => void this.session.rescan(false)),
      panel.onDidChangeViewState(() => this.catchUp()),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (!this.session.noteChange(event)) return;
        this.isBehind = true;
        clearTimeout(this.editTimer);
        this.editTimer = setTimeout(() => this.catchUp(), TYPING_PAUSE_MILLISECONDS);
      }),
    );
    void this.session.update();
  }

  get origin(): Origin {
    return this.session.state.origin;
  }

  showAgain(): void {
    this.panel.reveal();
    void this.session.rescan(true);
  }

  dispose(): void {
    clearTimeout(this.editTimer);
    clearTimeout(this.progressTimer);
    this.disposables.dispose();
  }

  private catchUp(): void {
    if (!this.isBehind || !this.panel.visible) return;
    this.isBehind = false;
    void this.session.update();
  }

  private showProgress(progress: Progress | undefined): void {
    this.progress = progress;
    const send = (): void => {
      clearTimeout(this.progressTimer);
      this.progressTimer = undefined;
      this.host.emit('progress', this.progress);
    };
    if (progress) this.progressTimer ??= setTimeout(send, PROGRESS_MILLISECONDS);
    else send();
  }
}
