import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  actionsAt,
  configure,
  eventually,
  fix,
  markedText,
  openFile,
  openMarked,
  openUntitled,
  replace,
  run,
  runAction,
  useExtension,
} from './support';

const { executeCommand } = vscode.commands;

describe('fixes', () => {
  useExtension();

  it('prefers "Normalize URL", which takes only the safe steps', async () => {
    const document = await openUntitled('<a href="HTTP://Example.com:80/A/./b?utm_source=x&amp;c=%2f">', 'html');
    assert.deepEqual(
      (await actionsAt(document, 'Example')).filter(({ isPreferred }) => isPreferred).map(({ title }) => title),
      ['Normalize URL: lower-case the scheme, lower-case the host, remove the default port, resolve dot segments, upper-case escapes'],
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
    const document = await openMarked('See «»HTTP://example.com:80/');
    await run('normalizeUrl');
    assert.equal(document.getText(), 'See http://example.com:80/');
  });

  it('runs on save only when asked for by name, and then on links alone', async () => {
    const saved = async (name, action) => {
      await configure('codeActionsOnSave', { [action]: 'always' }, 'editor');
      const document = await openFile(name, 'x HTTP://a.example/ `HTTP://b.example/`');
      await replace(document, 'x', 'y');
      await executeCommand('workbench.action.files.save');
      return document.getText();
    };
    assert.equal(await saved('fix-all.md', 'source.fixAll'), 'y HTTP://a.example/ `HTTP://b.example/`');
    assert.equal(await saved('by-name.md', 'source.normalizeUrls'), 'y http://a.example/ `HTTP://b.example/`');
    assert.equal(await saved('by-name.py', 'source.normalizeUrls'), 'y HTTP://a.example/ `HTTP://b.example/`');
  });

  it('changes a value that is pointed at, but keeps its port', async () => {
    const document = await openUntitled('proxy = "HTTP://Proxy.example:80/"', 'python');
    const titles = (await actionsAt(document, 'Proxy')).map(({ title }) => title);
    assert.equal(titles[0], 'Normalize URL: lower-case the scheme, lower-case the host');
    assert.equal(await fix(document, 'Proxy', 'Normalize URL'), 'proxy = "http://proxy.example:80/"');
    assert.equal(await fix(document, 'proxy.', 'Remove the default port'), 'proxy = "http://proxy.example/"');
  });

  it('normalizes the links of a file, and only offers its values', async () => {
    const document = await openUntitled('See HTTP://a.example/ and `HTTP://b.example/`', 'markdown');
    assert.match(await run('normalizeFile'), /^Left 1 URL that a program may read/);
    assert.equal(document.getText(), 'See http://a.example/ and `HTTP://b.example/`');
    await executeCommand('refactorPreview.discard');
  });

  it('names the cause when it cannot write', async () => {
    await openMarked('See https://xn--mnchen-3ya.«»example/a%0Ab now', 'log');
    assert.match(await run('hostFromPunycode'), /^Left 1 URL unchanged\. This file is a record/);
  });

  it('never changes a record, and says why', async () => {
    const document = await openMarked('12:00 fetched HTTP://Ex«»ample.com/%41 in «1%20s»', 'log');
    for (const name of ['normalizeUrl', 'normalizeFile', 'decode']) assert.match(await run(name), /record/, name);
    assert.deepEqual(await actionsAt(document, 'Example'), []);
    assert.equal(document.getText(), '12:00 fetched HTTP://Example.com/%41 in 1%20s');
  });

  it('normalizes a reference only when it is pointed at', async () => {
    const document = await openMarked('[a](/a/%7eb«»?c=%2f)', 'markdown');
    await run('normalizeFile');
    assert.equal(document.getText(), '[a](/a/%7eb?c=%2f)');
    await run('normalizeUrl');
    assert.equal(document.getText(), '[a](/a/~b?c=%2F)');
  });

  for (const count of [1, 600]) {
    it(`keeps every cursor while it normalizes ${count} lines`, async () => {
      await openMarked(`${'See HTTP://Example.com:80/a.\n'.repeat(count)}«Both» HTTP://Exa«»mple.com:80/a«»b.`);
      await run('normalizeFile');
      assert.equal(markedText().split('\n').at(-1), '«Both» http://exa«»mple.com/a«»b.');
    });
  }
});

describe('a read-only file', () => {
  useExtension();
  const TEXT = 'HTTP://Münich.example/%41 is a link';

  async function assertRefused(document) {
    for (const name of ['normalizeFile', 'normalizeUrl', 'decode', 'encodeComponent', 'hostToPunycode'])
      assert.match(await run(name), /read-only/, name);
    assert.equal(await fix(document, 'nich', 'Use https'), TEXT);
  }

  it('gets a message and no edit under files.readonlyInclude, unless it is excluded', async () => {
    await configure('readonlyInclude', { 'locked/**': true }, 'files');
    await configure('readonlyExclude', { '**/open.md': true }, 'files');
    await assertRefused(await openFile('locked/a.md', TEXT));
    const open = await openFile('locked/open.md', TEXT);
    await run('normalizeFile');
    assert.match(open.getText(), /^http:/);
  });

  it('gets none while it is read-only for the session', async () => {
    const document = await openFile('for-the-session.md', TEXT);
    await executeCommand('workbench.action.files.setActiveEditorReadonlyInSession');
    await assertRefused(document);
  });

  it('gets none on a read-only file system', async () => {
    const bytes = new TextEncoder().encode(TEXT);
    const provider = {
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => {}),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: bytes.length }),
      readFile: () => bytes,
      ...Object.fromEntries(
        ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, () => assert.ok(false, name)]),
      ),
    };
    const registration = vscode.workspace.registerFileSystemProvider('archive', provider, { isReadonly: true });
    try {
      await assertRefused((await vscode.window.showTextDocument(vscode.Uri.parse('archive:/a.md'))).document);
    } finally {
      registration.dispose();
    }
  });
});
