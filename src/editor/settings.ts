import * as vscode from 'vscode';
import { isIgnoredFile } from '../core/document/ignore';
import { RULES } from '../core/rules';
import { DEFAULT_RULE_SETTINGS, Linter } from '../core/rules/linter';
import type { Level } from '../core/rules/rule';

export type LensMode = 'all' | 'notable' | 'summary' | 'off';

/** For ignored files and lines: it finds nothing and normalizes nothing. */
export const SILENT_LINTER = new Linter({ ...DEFAULT_RULE_SETTINGS, levels: Object.fromEntries(RULES.map(({ id }) => [id, 'off'])) });

const configuration = (scope?: vscode.ConfigurationScope): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration('urlLens', scope);

/** Settings are typed by hand, and the editor passes on whatever was typed. */
function strings(settings: vscode.WorkspaceConfiguration, name: string): string[] {
  return [settings.get<unknown>(name)].flat().filter((item) => typeof item === 'string');
}

export const isIgnored = (uri: vscode.Uri): boolean =>
  isIgnoredFile(vscode.workspace.asRelativePath(uri, false), strings(configuration(uri), 'ignoreFiles'));

/** With the settings of the file at `uri`, or of the window for a URL that is in no file. */
export function linterFor(uri?: vscode.Uri): Linter {
  if (uri && isIgnored(uri)) return SILENT_LINTER;
  const settings = configuration(uri);
  return new Linter({
    levels: { ...settings.get<Record<string, Level>>('rules') },
    ignoreHosts: strings(settings, 'ignoreHosts'),
    trackingParameters: strings(settings, 'trackingParameters'),
  });
}

export const lensModeFor = (document: vscode.TextDocument): LensMode => configuration(document).get<LensMode>('codeLens', 'notable');

export const onDidChangeSettings = (listener: () => void): vscode.Disposable =>
  vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration('urlLens')) listener();
  });
