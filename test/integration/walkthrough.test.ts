import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { replace, run, useExtension } from './support';

const { Uri, window, workspace } = vscode;

const textOf = async (uri) => workspace.decode(await workspace.fs.readFile(uri));

/** Each file's name and text. */
async function contentsOf(folder) {
  const entries = (await workspace.fs.readDirectory(folder)).sort();
  const read = ([name, type]) => (type === vscode.FileType.Directory ? contentsOf : textOf)(Uri.joinPath(folder, name));
  return Promise.all(entries.map(async (entry) => [entry[0], await read(entry)]));
}

describe("the walkthrough's sample", () => {
  useExtension();

  it('is a whole copy, which keeps edits and leaves the installed files alone', async () => {
    const installed = Uri.joinPath(vscode.extensions.getExtension('url-lens.url-lens').extensionUri, 'media/sample');
    const original = await contentsOf(installed);
    await run('try.hover');
    const { document } = window.activeTextEditor;
    const copy = Uri.joinPath(document.uri, '..');
    assert.deepEqual(await contentsOf(copy), original);

    await replace(document, 'Try URL Lens', 'My notes');
    await document.save();
    await workspace.fs.delete(Uri.joinPath(copy, 'urls.txt'));
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await run('try.hover');
    assert.match(await textOf(document.uri), /^# My notes/);
    assert.match(await textOf(Uri.joinPath(copy, 'urls.txt')), /^https:/);
    assert.deepEqual(await contentsOf(installed), original);
  });

  it("is the open folder, for a link in that folder's README", async () => {
    const folder = workspace.workspaceFolders[0].uri;
    await window.showTextDocument(Uri.joinPath(folder, 'README.md'));
    await run('try.hover');
    assert.equal(String(window.activeTextEditor.document.uri), String(Uri.joinPath(folder, 'README.md')));
    assert.equal(window.activeTextEditor.document.lineAt(window.activeTextEditor.selection.active.line).text.slice(0, 13), 'https://login');
  });
});
