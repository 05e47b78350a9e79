// Which files an origin names, and in what state they are. Their text is read by the worker.
import * as vscode from 'vscode';
import { ignoreMatcher } from '../../core/files/ignore-patterns';
import { counted } from '../../core/text/words';
import type { Remark } from '../../webview/audit/protocol';
import type { InputFile, Listing } from '../../worker/protocol';
import { filesAt, stampOf, statOf } from '../files';
import { settingsFor } from '../settings';
import type { Origin } from './setup';

/** Each waits on the editor's file service, so several at once are much quicker than one by one. */
const STATS_AT_ONCE = 32;
/** Ends the name of an export while it is being written. */
export const DRAFT_ENDING = '.url-lens-draft';

const { workspace, Uri } = vscode;

export const rootsOf = ({ uris }: Origin): vscode.Uri[] =>
  uris.length > 0 ? uris.map((uri) => Uri.parse(uri)) : (workspace.workspaceFolders ?? []).map(({ uri }) => uri);

export function nameOf(uri: vscode.Uri): string {
  const notebook = workspace.notebookDocuments.find((open) => uri.scheme === 'vscode-notebook-cell' && open.uri.path === uri.path);
  const cell = notebook?.getCells().find(({ document }) => document.uri.toString() === uri.toString());
  return cell ? `${nameOf(cell.notebook.uri)}, cell ${cell.index + 1}` : workspace.asRelativePath(uri);
}

export function titleOf({ uris, ranges }: Origin): string {
  if (uris.length !== 1) return uris.length === 0 ? 'Workspace' : counted(uris.length, 'item');
  const name = nameOf(Uri.parse(uris[0])).replace(/.*[/\\](?=.)/, '');
  return ranges ? `Selection in ${name}` : name;
}

/** Lists the files of one origin, as they are now. */
export class Lister {
  private readonly documents = new Map(workspace.textDocuments.map((document) => [document.uri.toString(), document]));
  private readonly unsaved = new Set(
    vscode.window.tabGroups.all.flatMap(({ tabs }) =>
      tabs.flatMap(({ isDirty, input }) => (isDirty && input instanceof vscode.TabInputText ? input.uri.toString() : [])),
    ),
  );
  private readonly isIgnored: (path: string) => boolean;
  private readonly skipped: Remark[] = [];

  constructor(
    private readonly origin: Origin,
    private readonly exported: readonly string[] = [],
  ) {
    this.isIgnored = ignoreMatcher(settingsFor(rootsOf(origin).at(0)).ignoreFiles);
  }

  async list(token: Pick<vscode.CancellationToken, 'isCancellationRequested'>): Promise<Listing> {
    const found = new Map<string, vscode.Uri>();
    for (const root of rootsOf(this.origin)) {
      for await (const { uri, skipped } of filesAt(root)) {
        if (token.isCancellationRequested) break;
        const text = this.exported.includes(uri.toString()) ? 'It is an export of this analysis.' : skipped;
        if (text) this.skipped.push({ name: nameOf(uri), text });
        else if (!uri.path.endsWith(DRAFT_ENDING)) found.set(uri.toString(), uri);
      }
    }
    return this.describe([...found.values()]);
  }

  async describe(uris: readonly vscode.Uri[]): Promise<Listing> {
    const files: InputFile[] = [];
    for (let done = 0; done < uris.length; done += STATS_AT_ONCE) {
      const batch = await Promise.all(uris.slice(done, done + STATS_AT_ONCE).map((uri) => this.fileAt(uri)));
      files.push(...batch.filter((file) => file !== undefined));
    }
    return { files, skipped: this.skipped };
  }

  /** A saved document is read from its file, which costs the extension host nothing. */
  private async fileAt(uri: vscode.Uri): Promise<InputFile | undefined> {
    const document = this.documents.get(uri.toString());
    const encoding = document?.encoding ?? workspace.getConfiguration('files', uri).get('encoding', 'utf8');
    const isIgnored = this.isIgnored(workspace.asRelativePath(uri, false));
    const file = { uri: uri.toString(), name: nameOf(uri), encoding, languageId: document?.languageId, isIgnored };
    const isStored = workspace.fs.isWritableFileSystem(uri.scheme) !== undefined;
    if (document && (document.isDirty || !isStored || this.origin.ranges)) {
      const size = document.offsetAt(new vscode.Position(document.lineCount, 0));
      return { ...file, place: 'document', size, stamp: `version ${document.version} ${size}` };
    }
    const stat = isStored ? await statOf(uri) : undefined;
    if (!stat) return void this.skipped.push({ name: file.name, text: isStored ? 'It no longer exists.' : 'It has been closed.' });
    return {
      ...file,
      hasUnseenEdits: !document && this.unsaved.has(file.uri),
      place: 'storage',
      path: uri.scheme === 'file' ? uri.fsPath : undefined,
      size: stat.size,
      stamp: stampOf(stat),
    };
  }
}
