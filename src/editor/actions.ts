import * as vscode from 'vscode';
import type { Finding } from '../core/rules/rule';
import { DIAGNOSTIC_SOURCE } from './diagnostics';
import { type UrlInDocument, urlAt } from './url-in-document';

/** Not `source.fixAll`, which people run on save for the sake of other linters. */
const NORMALIZE_ALL = vscode.CodeActionKind.Source.append('normalizeUrls');

/** Fixes are commands, not edits: an action's edit would be applied even to text that has changed since. */
function action(title: string, kind: vscode.CodeActionKind, command: string, ...args: unknown[]): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, kind), { command: { title, command, arguments: args } });
}

export function quickFixes(url: UrlInDocument, { diagnostics, triggerKind }: vscode.CodeActionContext): vscode.CodeAction[] {
  const { located, linter, reference } = url;
  const diagnosticsFor = (findings: readonly Finding[]): vscode.Diagnostic[] =>
    diagnostics.filter(({ source, code }) => source === DIAGNOSTIC_SOURCE && findings.some(({ rule }) => rule.id === code));

  // The light bulb is for what the editor has marked. Everything else waits until the user asks.
  const isAskedFor = triggerKind === vscode.CodeActionTriggerKind.Invoke;
  const allFindings = linter.findings(located);
  const named = linter
    .offers(located, allFindings)
    .filter(({ findings, edits }) => (isAskedFor || findings.some(({ level }) => level !== 'note')) && url.documentEdits(edits))
    .map(({ fix, findings }) =>
      Object.assign(action(fix.title, vscode.CodeActionKind.QuickFix, 'urlLens.applyFix', reference, fix.id), {
        diagnostics: diagnosticsFor(findings),
      }),
    );
  if (url.safeEdits.length === 0) return named;

  const normalize = action('Normalize URL', vscode.CodeActionKind.QuickFix, 'urlLens.normalizeUrl', reference);
  normalize.isPreferred = true;
  normalize.diagnostics = diagnosticsFor(allFindings.filter(({ rule }) => rule.safeFix));
  return [
    normalize,
    ...named,
    action('Normalize all URLs in file', vscode.CodeActionKind.QuickFix, 'urlLens.normalizeFile', url.document.uri),
  ];
}

export const registerActions = (): vscode.Disposable =>
  vscode.languages.registerCodeActionsProvider(
    '*',
    {
      provideCodeActions(document, range, context) {
        if (context.only?.contains(NORMALIZE_ALL))
          return [action('Normalize all links in file', NORMALIZE_ALL, 'urlLens.normalizeLinks', document.uri)];
        const url = urlAt(document, range.start) ?? (range.isEmpty ? undefined : urlAt(document, range.end));
        return url ? quickFixes(url, context) : [];
      },
    },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix, NORMALIZE_ALL] },
  );
