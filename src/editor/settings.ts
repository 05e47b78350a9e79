import * as vscode from 'vscode';
import { type PageType, pageTypesFrom } from '../core/audit';
import { Checker } from '../core/document/checker';
import type { LocatedUrl } from '../core/document/located-url';
import { isIgnoredLine } from '../core/document/ignore';
import type { Linter } from '../core/rules/linter';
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

// To be deleted once their callers use `checkerFor` and `settingsFor`.
export const ruleSettingsFor = settingsFor;
export const pageTypesFor = (uri?: vscode.Uri): readonly PageType[] => pageTypesFrom(settingsFor(uri).pageTypes);
export const ignoredFilesAt =
  (scope?: vscode.Uri) =>
  (uri: vscode.Uri): boolean =>
    checkerFor(scope && uri).isSilent;
export const linterFor = (uri?: vscode.Uri): Linter => checkerFor(uri).linterWithout(checkerFor(uri).isSilent ? 'all' : []);
export const linterAt = ({ text, found }: LocatedUrl, ofFile: Linter): Linter =>
  isIgnoredLine(text, found) ? new Checker().linterWithout('all') : ofFile;
