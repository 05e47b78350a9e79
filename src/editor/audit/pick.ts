import * as vscode from 'vscode';
import type { Origin } from '../../webview/audit/protocol';
import { nameOf } from './files';

export const originOf = (uris: readonly vscode.Uri[]): Origin => ({ uris: uris.map((uri) => uri.toString()) });

/** A tab has the file's address even where the file is binary, or too large for extensions to be given its text. */
export function uriOfTab({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputTextDiff) return input.modified;
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputNotebook || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}

export async function browse(title: string, canSelectFolders: boolean): Promise<Origin | undefined> {
  const defaultUri = vscode.workspace.workspaceFolders?.at(0)?.uri;
  const uris = await vscode.window.showOpenDialog({
    title,
    defaultUri,
    canSelectMany: true,
    canSelectFiles: !canSelectFolders,
    canSelectFolders,
  });
  return uris && originOf(uris);
}

/** One of the open files but those of `except`, or anything on disk. */
export async function pickOrigin(title: string, except: readonly string[] = []): Promise<Origin | undefined> {
  const open = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap((tab) => uriOfTab(tab) ?? []));
  const others = new Map(open.filter((uri) => !except.includes(uri.toString())).map((uri) => [uri.toString(), uri]));
  const items = [
    ...[...others.values()].map((uri) => ({ label: nameOf(uri), pick: async () => Promise.resolve(originOf([uri])) })),
    { label: 'Choose files…', pick: () => browse(title, false) },
    { label: 'Choose folders…', pick: () => browse(title, true) },
  ];
  return (await vscode.window.showQuickPick(items, { title }))?.pick();
}
