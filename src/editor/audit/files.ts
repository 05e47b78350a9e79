import * as vscode from 'vscode';
import { UserError, checkSize, decode, encodingNamed, type FolderReader, type Gunzip, textBytes, walk } from '../../core/audit';
import { fileMatcher } from '../../core/document/ignore';
import type { Origin, Remark } from '../../webview/audit/protocol';

export interface TextFile {
  readonly uri: vscode.Uri;
  readonly name: string;
  readonly text: string;
  readonly languageId?: string;
  /** It was unpacked, so the editor cannot show its lines from disk. */
  readonly isPacked?: boolean;
}

export interface Files {
  readonly read: TextFile[];
  readonly skipped: Remark[];
}

/** Each read waits on the editor's file service, so several at once are much quicker than one by one. */
const READS_AT_ONCE = 16;

const { workspace } = vscode;

const gunzip: Gunzip = (packed) => new Blob([packed as BlobPart]).stream().pipeThrough(new DecompressionStream('gzip'));

export function nameOf(uri: vscode.Uri): string {
  const notebook = workspace.notebookDocuments.find((open) => uri.scheme === 'vscode-notebook-cell' && open.uri.path === uri.path);
  const cell = notebook?.getCells().find(({ document }) => document.uri.toString() === uri.toString());
  return cell ? `${nameOf(cell.notebook.uri)}, cell ${cell.index + 1}` : workspace.asRelativePath(uri);
}

export const fileOfDocument = (document: vscode.TextDocument): TextFile => ({
  uri: document.uri,
  name: nameOf(document.uri),
  text: document.getText(),
  languageId: document.languageId,
});

function exclusionsOf(root: vscode.Uri): string[] {
  const patterns = ['files', 'search'].map((section) => workspace.getConfiguration(section, root).get<Record<string, unknown>>('exclude'));
  // Unlike .gitignore, the editor takes a pattern with no slash to start at the root.
  return Object.entries(Object.assign({}, ...patterns) as Record<string, unknown>).flatMap(([glob, isOn]) =>
    isOn === true ? `./${glob}` : [],
  );
}

function readerOf(root: vscode.Uri): FolderReader {
  const kinds = new Map([
    [vscode.FileType.File, 'file' as const],
    [vscode.FileType.Directory, 'folder' as const],
  ]);
  return {
    list: async (folder) =>
      (await workspace.fs.readDirectory(vscode.Uri.joinPath(root, folder))).map(([name, type]) => ({
        name,
        kind: kinds.get(type) ?? 'other',
      })),
    readText: async (path) => workspace.fs.readFile(vscode.Uri.joinPath(root, path)).then(workspace.decode, () => undefined),
    isExcluded: fileMatcher(exclusionsOf(root)),
  };
}

/** Reads what an origin names, preferring the editor's unsaved text to the disk's. */
export class FileReader {
  private readonly documents = new Map(workspace.textDocuments.map((document) => [document.uri.toString(), document]));
  private readonly uris = new Map<string, vscode.Uri>();
  private readonly skipped: Remark[] = [];

  constructor(
    private readonly token: vscode.CancellationToken,
    private readonly onProgress: (label: string, share?: number) => void,
  ) {}

  /** Undefined if cancelled. */
  async read({ uris }: Origin): Promise<Files | undefined> {
    this.onProgress('Looking for files');
    const roots = uris.length > 0 ? uris.map((uri) => vscode.Uri.parse(uri)) : (workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    for (const root of roots) await this.orSkip(root, () => this.collect(root));

    const queue = [...this.uris.values()];
    const read: TextFile[] = [];
    for (let done = 0; done < queue.length && !this.token.isCancellationRequested; done += READS_AT_ONCE) {
      this.onProgress('Reading', queue.length > 1 ? done / queue.length : undefined);
      const batch = await Promise.all(queue.slice(done, done + READS_AT_ONCE).map((uri) => this.orSkip(uri, () => this.readFile(uri))));
      read.push(...batch.filter((file) => file !== undefined));
    }
    return this.token.isCancellationRequested ? undefined : { read, skipped: this.skipped };
  }

  private async orSkip<Result>(uri: vscode.Uri, action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      const isMissing = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
      this.skipped.push({
        name: nameOf(uri),
        text: error instanceof UserError ? error.message : isMissing ? 'It no longer exists.' : 'It cannot be read.',
      });
      return undefined;
    }
  }

  private async collect(uri: vscode.Uri): Promise<void> {
    const notebook = workspace.notebookDocuments.find((open) => open.uri.toString() === uri.toString());
    if (notebook) for (const { document } of notebook.getCells()) this.add(document.uri);
    else if (this.documents.has(uri.toString()) || ((await workspace.fs.stat(uri)).type & vscode.FileType.Directory) === 0) this.add(uri);
    else await this.collectFolder(uri);
  }

  private async collectFolder(folder: vscode.Uri): Promise<void> {
    const root = workspace.getWorkspaceFolder(folder)?.uri ?? folder;
    for await (const { path, skipped } of walk(readerOf(root), folder.path.slice(root.path.length).replace(/^\/|\/$/g, ''))) {
      if (this.token.isCancellationRequested) return;
      const uri = vscode.Uri.joinPath(root, path);
      if (skipped) this.skipped.push({ name: nameOf(uri), text: skipped });
      else this.add(uri);
    }
  }

  private add(uri: vscode.Uri): void {
    this.uris.set(uri.toString(), uri);
  }

  private async readFile(uri: vscode.Uri): Promise<TextFile> {
    const document = this.documents.get(uri.toString());
    if (document && !document.isClosed) return fileOfDocument(document);
    checkSize((await workspace.fs.stat(uri)).size);
    const stored = await workspace.fs.readFile(uri);
    const encoding = encodingNamed(workspace.getConfiguration('files', uri).get('encoding', 'utf8'));
    const bytes = await textBytes(stored, uri.path, encoding, gunzip);
    // `workspace.decode` is many times slower, and passes over bytes that do not fit.
    return {
      uri,
      name: nameOf(uri),
      text: decode(bytes, encoding, 'Name its encoding in the setting "files.encoding".').text,
      isPacked: bytes !== stored,
    };
  }
}
