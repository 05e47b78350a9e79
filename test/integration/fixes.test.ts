import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { actionsAt, configure, eventually, openFile, openUntitled, replace, runAction, useExtension } from './support';

const { executeCommand } = vscode.commands;

async function fix(document, at, title) {
  await runAction((await actionsAt(document, at)).find((action) => action.title === title));
  return document.getText();
}

describe('fixes', () => {
  useExtension();

  it('prefers "Normalize URL", which takes only the safe steps', async () => {
    const document = await openUntitled('<a href="HTTP://Example.com:80/A/./b?utm_source=x&amp;c=%2f">', 'html');
    assert.deepEqual(
      (await actionsAt(document, 'Example')).filter(({ isPreferred }) => isPreferred).map(({ title }) => title),
      ['Normalize URL'],
    );
    assert.equal(await fix(document, 'Example', 'Normalize URL'), '<a href="http://example.com/A/b?utm_source=x&amp;c=%2F">');
  });

  it("writes a named fix in the file's own escaping", async () => {
    const html = await openUntitled('<a href="https://example.com/?b=1&amp;a=2">', 'html');
    assert.equal(await fix(html, 'example', 'Sort parameters'), '<a href="https://example.com/?a=2&amp;b=1">');
    const json = await openUntitled('["https:\\/\\/example.com\\/a"]', 'json');
    assert.equal(await fix(json, 'example', 'Add a trailing slash'), '["https:\\/\\/example.com\\/a\\/"]');
  });

  it('does not offer a fix that would move the end of the URL', async () => {
    const titles = (await actionsAt(await openUntitled('See https://example.org/Inc./ now'), 'example')).map(({ title }) => title);
    assert.ok(titles.includes('Add www.') && !titles.includes('Remove the trailing slash'), titles.join());
  });

  it('applies nothing to text that has changed since the fix was offered', async () => {
    const document = await openUntitled('See HTTP://example.com/');
    const [normalize] = await actionsAt(document, 'example');
    await replace(document, 'See', 'Now');
    await runAction(normalize);
    assert.equal(document.getText(), 'Now HTTP://example.com/');
  });

  for (const count of [3, 2000]) {
    it(`normalizes ${count} URLs as one undo step`, async () => {
      const ignored = 'HTTP://Example.com/ url-lens-ignore\n';
      const text = ignored + 'See HTTP://Example.com:80/a.\n'.repeat(count);
      const document = await openUntitled(text);
      await executeCommand('urlLens.normalizeFile');
      assert.equal(document.getText(), ignored + 'See http://example.com/a.\n'.repeat(count));
      await executeCommand('undo');
      await eventually(() => assert.equal(document.getText(), text));
    });
  }

  it('leaves out the step of a rule that is off', async () => {
    await configure('rules.default-port', 'off');
    const document = await openUntitled('HTTP://example.com:80/');
    await executeCommand('urlLens.normalizeUrl');
    assert.equal(document.getText(), 'http://example.com:80/');
  });

  it('runs on save only when asked for by name', async () => {
    const editorSettings = vscode.workspace.getConfiguration('editor');
    const saved = async (name, action) => {
      await editorSettings.update('codeActionsOnSave', { [action]: 'always' }, true);
      const document = await openFile(name, 'x HTTP://example.com/');
      await replace(document, 'x', 'y');
      await executeCommand('workbench.action.files.save');
      return document.getText();
    };
    try {
      assert.equal(await saved('fix-all.txt', 'source.fixAll'), 'y HTTP://example.com/');
      assert.equal(await saved('by-name.txt', 'source.normalizeUrls'), 'y http://example.com/');
    } finally {
      await editorSettings.update('codeActionsOnSave', undefined, true);
    }
  });
});
