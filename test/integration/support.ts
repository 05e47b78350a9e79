import * as vscode from 'vscode';
import { until } from '../support/until.mjs';

export { eventually } from '../support/until.mjs';

const { commands, window, workspace } = vscode;
const changedSettings = new Set<string>();

/** Activates URL Lens for a suite, and clears editors and settings after each of its tests. */
export function useExtension() {
  before(() => vscode.extensions.getExtension('url-lens.url-lens').activate());
  afterEach(async () => {
    for (let left = window.tabGroups.all.flatMap(({ tabs }) => tabs).length; left > 0; left--) {
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    for (const key of changedSettings) await workspace.getConfiguration().update(key, undefined, true);
    changedSettings.clear();
  });
}

export async function configure(key, value, section = 'urlLens') {
  changedSettings.add(`${section}.${key}`);
  await workspace.getConfiguration(section).update(key, value, true);
}

/** The editor reuses the name of a closed untitled document, and with it the text of any backup that it has yet to discard. */
export const openUntitled = (content, language = 'plaintext') =>
  until(async () => {
    const { document } = await window.showTextDocument(await workspace.openTextDocument({ language, content }));
    if (document.getText() === content) return document;
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }, 'an untitled document with its own text');

export async function openFile(name, content) {
  const uri = vscode.Uri.joinPath(workspace.workspaceFolders[0].uri, name);
  await workspace.fs.writeFile(uri, new TextEncoder().encode(content));
  return (await window.showTextDocument(uri)).document;
}

/** Opens a document in which each «…» is a selection. */
export async function openMarked(marked, language = 'plaintext') {
  const document = await openUntitled(marked.replace(/[«»]/g, ''), language);
  const editor = await window.showTextDocument(document);
  editor.selections = [...marked.matchAll(/«(.*?)»/gs)].map(
    ({ index, 1: text }, count) =>
      new vscode.Selection(document.positionAt(index - 2 * count), document.positionAt(index - 2 * count + text.length)),
  );
  return document;
}

/** The active editor's text, with each selection between « and ». */
export function markedText() {
  const { document, selections } = window.activeTextEditor;
  const spans = selections.map(({ start, end }) => [document.offsetAt(start), document.offsetAt(end)]).sort(([a], [b]) => b - a);
  return spans.reduce((text, [start, end]) => `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`, document.getText());
}

export const run = (name, ...args) => commands.executeCommand(`urlLens.${name}`, ...args);

export const positionOf = (document, text) => document.positionAt(document.getText().indexOf(text));

export async function replace(document, text, replacement) {
  const start = positionOf(document, text);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(start, document.positionAt(document.offsetAt(start) + text.length)), replacement);
  await workspace.applyEdit(edit);
}

/** Ours, as `rule severity text`. */
export const diagnosticsOf = (document) =>
  vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ source }) => source === 'URL Lens')
    .map(({ code, severity, range }) => `${code.value} ${vscode.DiagnosticSeverity[severity]} ${document.getText(range)}`);

export async function hoverAt(document, text) {
  const hovers = await commands.executeCommand('vscode.executeHoverProvider', document.uri, positionOf(document, text));
  const hover = hovers.find(({ contents }) => contents[0].value?.includes('URL Lens'));
  return hover && { url: document.getText(hover.range), markdown: hover.contents.map(({ value }) => value).join('\n') };
}

export async function actionsAt(document, text, kind?) {
  const position = positionOf(document, text);
  const actions = await commands.executeCommand(
    'vscode.executeCodeActionProvider',
    document.uri,
    new vscode.Range(position, position),
    kind,
  );
  return actions.filter(({ command }) => command?.command.startsWith('urlLens.'));
}

export const runAction = ({ command }) => commands.executeCommand(command.command, ...command.arguments);

/** Runs the quick fix at `text` whose title begins with `title`, and gives the document's text. */
export async function fix(document, text, title) {
  await runAction((await actionsAt(document, text)).find((action) => action.title.startsWith(title)));
  return document.getText();
}

/** As `line: title`. */
export async function lensesOf(document) {
  const lenses = await commands.executeCommand('vscode.executeCodeLensProvider', document.uri);
  return lenses
    .filter(({ command }) => command?.command.startsWith('urlLens.'))
    .map(({ range, command }) => `${range.start.line}: ${command.title.replace(/\$\(\w+\)\s/, '')}`);
}
