import * as vscode from 'vscode';
import { placeOf } from '../../core/audit';
import type { Scanned } from './corpus';

const UNPACKED_SCHEME = 'url-lens-unpacked';

/** The text of the packed file that is being opened. The editor keeps its own copy from then on. */
let unpacked: string | undefined;

export const registerUnpackedFiles = (): vscode.Disposable =>
  vscode.workspace.registerTextDocumentContentProvider(UNPACKED_SCHEME, { provideTextDocumentContent: () => unpacked });

/** Where the file is open already, or else beside the panel. */
function columnFor(uri: vscode.Uri, panel: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const others = vscode.window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== panel);
  const holdsFile = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  return (others.find(({ tabs }) => tabs.some(holdsFile)) ?? others.at(0))?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Selects a row's URL in its file. `vscode.open` does so even in a file too large for extensions to see. */
export async function revealRow(
  { audit, files }: Scanned,
  row: number,
  focus: boolean,
  panel: vscode.ViewColumn | undefined,
): Promise<void> {
  const { source, line, column, start, end } = placeOf(audit, row);
  const file = files[source];
  const uri = file.isPacked
    ? vscode.Uri.from({ scheme: UNPACKED_SCHEME, path: file.uri.path.replace(/\.gz$/i, ''), query: String(file.text.length) })
    : file.uri;
  const selection = new vscode.Range(line - 1, column - 1, line - 1, column - 1 + end - start);
  unpacked = file.isPacked ? file.text : undefined;
  await vscode.commands.executeCommand('vscode.open', uri, { selection, preserveFocus: !focus, viewColumn: columnFor(uri, panel) });
  if (unpacked === file.text) unpacked = undefined;
}
