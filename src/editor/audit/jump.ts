import * as vscode from 'vscode';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/text/words';
import type { FilePlace } from '../../worker/row-bookmarks';
import type { InputFile, RowBookmark } from '../../worker/protocol';
import type { Session } from './session';

const EXCERPT_SCHEME = 'url-lens-excerpt';

/** By URI, how to get the text of the excerpts that are being opened. The editor keeps its own copy from then on. */
const excerpts = new Map<string, () => Promise<string>>();

/** Of rows that the arrow keys pass, only the last is gone to. */
let jumps = 0;

export const registerExcerpts = (): vscode.Disposable =>
  vscode.workspace.registerTextDocumentContentProvider(EXCERPT_SCHEME, {
    provideTextDocumentContent: (uri) => excerpts.get(uri.toString())?.(),
  });

/** Where the file is open already, or else beside the panel. */
function columnFor(uri: vscode.Uri, panel: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const others = vscode.window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== panel);
  const holdsFile = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  return (others.find(({ tabs }) => tabs.some(holdsFile)) ?? others.at(0))?.viewColumn ?? vscode.ViewColumn.Beside;
}

function excerptUri({ uri, stamp }: InputFile, skipped: number): vscode.Uri {
  const path = vscode.Uri.parse(uri).path.replace(/\.gz$/i, '');
  return vscode.Uri.from({ scheme: EXCERPT_SCHEME, path: skipped > 0 ? `${path} after line ${grouped(skipped)}` : path, query: stamp });
}

async function open(
  session: Session,
  { file, line, column, length }: Omit<FilePlace, 'source'>,
  focus: boolean,
  panel: vscode.ViewColumn | undefined,
): Promise<void> {
  const isWhole = file.place === 'document' || (file.size <= LIMITS.openedBytes && !/\.gz$/i.test(file.name));
  const skipped = isWhole ? 0 : line - 1 - ((line - 1) % LIMITS.excerptLines);
  const uri = isWhole ? vscode.Uri.parse(file.uri) : excerptUri(file, skipped);
  if (!isWhole) excerpts.set(uri.toString(), () => session.worker.excerpt(file, skipped, LIMITS.excerptLines));
  const start = new vscode.Position(line - 1 - skipped, column - 1);
  const selection = new vscode.Range(start, start.translate(0, length));
  try {
    // Unlike `showTextDocument`, this works in a file too large for extensions to see.
    await vscode.commands.executeCommand('vscode.open', uri, { selection, preserveFocus: !focus, viewColumn: columnFor(uri, panel) });
  } finally {
    excerpts.delete(uri.toString());
  }
}

/** Selects a URL in its file, but never by the line numbers of an earlier text. */
export async function jumpTo(session: Session, mark: RowBookmark, focus: boolean, panel: vscode.ViewColumn | undefined): Promise<void> {
  const turn = ++jumps;
  const before = await session.worker.placeOf(mark);
  const isCurrent = before && (await session.shown?.readings[0].isFileCurrent(before.file));
  if (!isCurrent && !(await session.check())) throw new Error('The file has changed. Read it again to go to its lines.');
  const place = isCurrent ? before : await session.worker.placeOf(mark);
  if (!place) throw new Error('This URL is no longer in the file.');
  if (turn === jumps) await open(session, place, focus, panel);
}

export async function jumpToRule(session: Session, line: number, panel: vscode.ViewColumn | undefined): Promise<void> {
  const map = session.shown?.readings.find(({ purpose }) => purpose === 'redirects');
  if (!map || !(await map.isFileCurrent(map.files[0]))) throw new Error('The map has changed. Try again once it has been read.');
  await open(session, { file: map.files[0], line, column: 1, length: 0 }, false, panel);
}
