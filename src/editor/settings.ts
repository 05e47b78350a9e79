import * as vscode from 'vscode';
import { type PageType, pageTypesFrom } from '../core/audit';
import { fileMatcher, isIgnoredLine } from '../core/document/ignore';
import type { LocatedUrl } from '../core/document/located-url';
import { RULES } from '../core/rules';
import { DEFAULT_RULE_SETTINGS, Linter } from '../core/rules/linter';
import type { RuleSettings } from '../core/rules/rule';
import type { Level } from '../core/vocabulary/levels';
import { strings } from '../core/settings';

export type LensMode = 'all' | 'notable' | 'summary' | 'off';

/** For ignored files and lines: it finds nothing and normalizes nothing. */
const SILENT_LINTER = new Linter({ ...DEFAULT_RULE_SETTINGS, levels: Object.fromEntries(RULES.map(({ id }) => [id, 'off'])) });

const configuration = (scope?: vscode.ConfigurationScope): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('urlLens', scope);

/** Those of the file at `uri`, or of the window for a URL that is in no file. */
export function ruleSettingsFor(uri?: vscode.Uri): RuleSettings {
  const settings = configuration(uri);
  return {
    levels: { ...settings.get<Record<string, Level>>('rules') },
    ignoreHosts: strings(settings.get('ignoreHosts')),
    trackingParameters: strings(settings.get('trackingParameters')),
  };
}

/** Tells ignored files, by the settings at `scope`. */
export function ignoredFilesAt(scope?: vscode.Uri): (uri: vscode.Uri) => boolean {
  const matches = fileMatcher(strings(configuration(scope).get('ignoreFiles')));
  return (uri) => matches(vscode.workspace.asRelativePath(uri, false));
}

export const linterFor = (uri?: vscode.Uri): Linter => (uri && ignoredFilesAt(uri)(uri) ? SILENT_LINTER : new Linter(ruleSettingsFor(uri)));

/** The file's linter, or a silent one where the URL's line is ignored. */
export const linterAt = ({ text, found }: LocatedUrl, ofFile: Linter): Linter => (isIgnoredLine(text, found) ? SILENT_LINTER : ofFile);

export const pageTypesFor = (uri?: vscode.Uri): readonly PageType[] => pageTypesFrom(configuration(uri).get('audit.pageTypes'));

export const lensModeFor = (document: vscode.TextDocument): LensMode => configuration(document).get<LensMode>('codeLens', 'notable');

export const onDidChangeSettings = (listener: () => void): vscode.Disposable =>
  vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('urlLens')) listener();
  });
