import * as vscode from 'vscode';
import { Checker } from '../core/document/checker';
import { readSettings, type Settings } from '../core/settings';

type File = vscode.Uri | vscode.TextDocument;

/** Those of a file, or of the window for a URL that is in no file. */
export function settingsFor(file?: File): Settings {
  const stored = vscode.workspace.getConfiguration('urlLens', file);
  return readSettings((key) => stored.get(key));
}

export function checkerFor(file?: File): Checker {
  const checker = new Checker(settingsFor(file));
  return file ? checker.forFile(vscode.workspace.asRelativePath(file instanceof vscode.Uri ? file : file.uri, false)) : checker;
}

export const onDidChangeSettings = (listener: () => void): vscode.Disposable =>
  vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('urlLens')) listener();
  });
