import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { configure, diagnosticsOf, eventually, hoverAt, openFile, openUntitled, replace, useExtension } from './support';

const shows = (document, expected) => eventually(() => assert.deepEqual(diagnosticsOf(document), expected));

describe('diagnostics', () => {
  useExtension();

  it('marks the exact span of what is broken, hints at the rest, and is quiet about placeholders', async () => {
    const document = await openUntitled(
      '<a href="https://Example.com/?a=1&amp;b=%zz">http://host:port/ http://example.com/A_b</a>',
      'html',
    );
    await shows(document, ['bad-escape Warning %', 'uppercase-host Hint Example.com']);
  });

  it('points at a password that needs encoding', async () => {
    await shows(await openFile('password/.env', 'DB=postgres://shop:fake#word@db.example/shop'), ['unescaped-password Warning fake#word']);
  });

  it('stays right while the user types', async () => {
    const document = await openUntitled(`${'Some words.\n'.repeat(10_000)}See https://example.com:99999/ here`);
    await shows(document, ['invalid-url Warning 99999']);
    await replace(document, 'Some', 'https://example.com/%zz and some\n\n');
    await shows(document, ['bad-escape Warning %', 'invalid-url Warning 99999']);
    await vscode.window.activeTextEditor.edit((edit) => edit.setEndOfLine(vscode.EndOfLine.CRLF));
    await replace(document, '%zz', '%20');
    await shows(document, ['invalid-url Warning 99999']);
  });

  it('warns of a missing scheme in a list, and nowhere else', async () => {
    const list = await openUntitled('https://example.com/a\nhttps://example.com/b\nexample.com/catalog\n');
    await eventually(() => assert.match(diagnosticsOf(list).join(), /^missing-scheme Warning example\.com/));
    await replace(list, 'https://example.com/a\nhttps://example.com/b', 'Some words');
    await shows(list, []);
  });

  it('follows rule levels', async () => {
    const document = await openUntitled('See http://example.com/%zz');
    await configure('rules.plain-http', 'error');
    await configure('rules.bad-escape', 'off');
    await shows(document, ['plain-http Error http']);
  });

  it('ignores by line comment, by host and by file', async () => {
    const document = await openFile(
      'ignored/a.md',
      'https://a.example/%zz <!-- url-lens-ignore -->\nhttps://w.b.example/%zz\nhttps://c.example:70000/',
    );
    await shows(document, ['bad-escape Warning %', 'invalid-url Warning 70000']);
    await configure('ignoreHosts', ['b.example']);
    await shows(document, ['invalid-url Warning 70000']);
    await configure('ignoreFiles', ['ignored']);
    await shows(document, []);
  });

  it('ignores the next line, or one rule, by comment', async () => {
    const lines = [
      '<!-- url-lens-ignore-next-line -->',
      'See https://a.example/%zz',
      'See https://B.example/%zz <!-- url-lens-ignore[bad-escape] -->',
    ];
    await shows(await openUntitled(lines.join('\n'), 'markdown'), ['uppercase-host Hint B.example']);
  });

  it('hints at links alone, also after a fence far above makes them values', async () => {
    const document = await openUntitled(`Start\n\n${'Some words.\n'.repeat(5000)}https://A.example/ https://b.example/%zz`, 'markdown');
    await shows(document, ['bad-escape Warning %', 'uppercase-host Hint A.example']);
    await replace(document, 'Start', '```');
    await shows(document, ['bad-escape Warning %']);
  });

  it("links a rule's name to its explanation", async () => {
    const document = await openUntitled('See https://example.com/%zz');
    await shows(document, ['bad-escape Warning %']);
    const { scheme, path, query } = vscode.languages.getDiagnostics(document.uri)[0].code.target;
    assert.deepEqual([scheme, path, JSON.parse(query)], ['command', 'urlLens.explainRule', ['bad-escape']]);
    const page = await vscode.workspace.openTextDocument(vscode.Uri.parse('url-lens-rule:/bad-escape.md'));
    assert.match(page.getText(), /Reported: .*«%»[^]*url-lens-ignore\[bad-escape\]/);
  });

  it('puts problems before hints past the cap, and says how many more there are', async () => {
    const document = await openUntitled('See https://Example.com/ now\n'.repeat(1200) + 'See https://example.com/%zz now\n'.repeat(1200));
    await eventually(() => {
      const diagnostics = vscode.languages.getDiagnostics(document.uri);
      assert.deepEqual([...new Set(diagnostics.map(({ code }) => code.value))], ['bad-escape']);
      assert.match(diagnostics[999].message, /^201 more problems/);
    });
  });

  it('takes no folder above the workspace for one of tests', async () => {
    const provider = { provideTextDocumentContent: () => 'See https://A.example/%zz' };
    const registration = vscode.workspace.registerTextDocumentContentProvider('elsewhere', provider);
    try {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse('elsewhere:/home/test/a.md'));
      await shows(document, ['bad-escape Warning %', 'uppercase-host Hint A.example']);
    } finally {
      registration.dispose();
    }
  });

  it('works in notebook cells', async () => {
    const cell = new vscode.NotebookCellData(vscode.NotebookCellKind.Code, 'get("https://example.com/%zz")', 'python');
    const notebook = await vscode.workspace.openNotebookDocument('jupyter-notebook', new vscode.NotebookData([cell]));
    const { document } = notebook.cellAt(0);
    await shows(document, ['bad-escape Warning %']);
    assert.equal((await hoverAt(document, 'example')).url, 'https://example.com/%zz');
  });
});
