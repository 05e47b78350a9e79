// The audit panel of the shared editor, as its tests use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editor, eventually } from './shared';

export const panel = () => editor.panel();
export const button = (name) => panel().getByRole('button', { name, exact: true });
export const tile = (label) => panel().locator('.tile', { hasText: label });
export const card = (title) => panel().getByRole('region', { name: title, exact: true });
export const bar = (title, label) => card(title).locator('.bar', { has: panel().getByText(label, { exact: true }) });
export const tab = (name) => panel().getByRole('tab', { name });
export const notification = (text) => editor.page.locator('.notifications-toasts').getByText(text);

export const hasTexts = (locator, expected) => eventually(async () => assert.deepEqual(await locator.allTextContents(), expected));
export const hasText = (locator, expected) => hasTexts(locator, [expected]);
export const hasCells = (selector, expected) => hasTexts(panel().locator(`[role=gridcell]${selector}`), expected);
export const showsLines = (...lines) => hasCells('.cell-line', lines.map(String));
export const showsUrls = (...urls) => hasCells('.cell-url', urls);
export const hasTotals = (expected) => hasText(panel().locator('.totals'), expected);
export const hasChips = (...labels) => hasTexts(panel().locator('.filter-bar .chip bdi'), labels);

/** `expected` is by label, in order. */
export const hasBars = (title, expected) =>
  hasTexts(
    card(title).locator('.bar > :is(.bar-label, .number)'),
    expected.flatMap(([label, amount]) => [label, amount.toLocaleString('en-US')]),
  );

/** Opens a file of the workspace, written first if `content` is given, and analyzes it. */
export async function analyze(name, content?) {
  await editor.open(name, content);
  await editor.command('URL Lens: Analyze URLs in file');
  await tile('Internal').waitFor();
}

/** Without opening it. */
export const analyzePath = (path) =>
  editor.evaluate((vscode, file) => vscode.commands.executeCommand('urlLens.analyzeFiles', vscode.Uri.file(file)), path);

/** Analyzes `path` of a new virtual file system, whose root holds `texts` by name. Reading one that is null never ends. */
export const analyzeVirtual = (scheme, texts, path) =>
  editor.evaluate(
    ({ commands, EventEmitter, FileType, Uri, workspace }, scheme, texts, path) => {
      workspace.registerFileSystemProvider(scheme, {
        onDidChangeFile: new EventEmitter().event,
        watch: () => ({ dispose() {} }),
        ...Object.fromEntries(['createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, () => undefined])),
        stat: ({ path }) => ({ type: path === '/' ? FileType.Directory : FileType.File, ctime: 0, mtime: 0, size: 1 }),
        readDirectory: () => Object.keys(texts).map((name) => [name, FileType.File]),
        readFile: ({ path }) =>
          texts[path.slice(1)] === null ? new Promise(() => undefined) : new TextEncoder().encode(texts[path.slice(1)]),
      });
      return commands.executeCommand('urlLens.analyzeFiles', Uri.from({ scheme, path }));
    },
    scheme,
    texts,
    path,
  );

/** `purpose` is an entry of "Add a source…", and `name` that of an open file or one beside the source. */
export async function addSource(purpose, name?) {
  await button('Add a source…').click();
  await panel().getByRole('button', { name: purpose }).click();
  if (name) await editor.pick(name);
}

export async function exportAs(format, { byGroup = false } = {}) {
  await button('Export…').click();
  if (byGroup) await panel().getByLabel('Every group to its own file').check();
  await panel().getByRole('button', { name: format }).click();
}

export const read = (name) => readFileSync(join(editor.workspace, name), 'utf8');
export const hasFile = (name, expected) => eventually(() => assert.equal(read(name), expected));
