import * as vscode from 'vscode';
import { IGNORE_COMMENT, IGNORE_NEXT_LINE } from '../core/document/ignore-comment';
import { LIMITS } from '../core/limits';
import { RULE_DESCRIPTIONS, RULES } from '../core/rules';
import type { Rule } from '../core/rules/rule';
import type { RuleDescription } from '../core/vocabulary/file-rules';
import { asCode, asText } from './markdown';

export const RULE_SCHEME = 'url-lens-rule';
const EXPLAIN = 'urlLens.explainRule';

/** For the rule's name in Problems. */
export const linkToRule = ({ id }: RuleDescription): vscode.Uri =>
  vscode.Uri.from({ scheme: 'command', path: EXPLAIN, query: JSON.stringify([id]) });

function examplesAndFixes({ examples, safeStep, fixes = [] }: Rule): string[] {
  const row = (label: string, url: string): string => `${label}: ${asCode(url, LIMITS.rowText)}`;
  const rows = [
    ...examples.reported.flatMap(([marked, fixed]) => [row('- Reported', marked), ...(fixed ? [row('  - Fixed', fixed)] : [])]),
    ...examples.accepted.map((url) => row('- Accepted', url)),
  ];
  const fixTitles = [...(safeStep ? [`Normalize URL: ${safeStep}`] : []), ...fixes.map((fix) => fix.title)];
  return [
    '## Examples',
    '« and » mark what is reported.',
    rows.join('\n'),
    ...(fixTitles.length > 0 ? ['## Quick fixes', fixTitles.map((fix) => `- ${asText(fix)}`).join('\n')] : []),
  ];
}

function pageOf({ id, title, level, explanation }: RuleDescription): string {
  return [
    `# ${asText(title)}`,
    asText(explanation),
    ...RULES.filter((rule) => rule.id === id).flatMap(examplesAndFixes),
    '## If it does not apply',
    [
      `- On one line: write \`${IGNORE_COMMENT}[${id}]\` in a comment there, or \`${IGNORE_NEXT_LINE}[${id}]\` above it.`,
      '- For a host or for files: add them to the setting `urlLens.ignoreHosts` or `urlLens.ignoreFiles`.',
      `- Everywhere: set \`urlLens.rules.${id}\` to \`off\`. Its default is \`${level}\`.`,
    ].join('\n'),
  ].join('\n\n');
}

async function explain(id: unknown): Promise<void> {
  if (!RULE_DESCRIPTIONS.some((rule) => rule.id === id)) return;
  const uri = vscode.Uri.from({ scheme: RULE_SCHEME, path: `/${String(id)}.md` });
  // The Markdown preview is an extension, which can be turned off.
  await vscode.commands.executeCommand('markdown.showPreviewToSide', uri).then(undefined, () => vscode.window.showTextDocument(uri));
}

/** Each rule's explanation as a page, made from its declaration, so that it needs no network. */
export const registerRulePages = (): vscode.Disposable =>
  vscode.Disposable.from(
    vscode.commands.registerCommand(EXPLAIN, explain),
    vscode.workspace.registerTextDocumentContentProvider(RULE_SCHEME, {
      provideTextDocumentContent({ path }) {
        const rule = RULE_DESCRIPTIONS.find(({ id }) => path === `/${id}.md`);
        return rule && pageOf(rule);
      },
    }),
  );
