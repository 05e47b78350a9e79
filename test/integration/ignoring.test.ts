import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { actionsAt, configure, diagnosticsOf, eventually, fix, openFile, useExtension } from './support';

const shows = (document, expected) => eventually(() => assert.deepEqual(diagnosticsOf(document), expected));
const stored = (document, key) => vscode.workspace.getConfiguration('urlLens', document.uri).inspect(key).workspaceValue;
const BOTH = ['bad-escape Warning %', 'invalid-url Warning 70000'];

describe('ignoring from the light bulb', () => {
  useExtension();
  afterEach(async () => {
    for (const key of ['ignoreHosts', 'ignoreFiles', 'rules.bad-escape'])
      await vscode.workspace.getConfiguration('urlLens').update(key, undefined, false);
  });

  async function opened(name, text = 'a = "https://a.example/%zz"\nb = "https://b.example:70000/"\n') {
    const document = await openFile(`bulb/${name}`, text);
    await shows(document, BOTH);
    return document;
  }

  it('writes a comment for the line', async () => {
    const document = await opened('line.py');
    assert.match(await fix(document, '%zz', 'Ignore this line'), /^# url-lens-ignore-next-line\na = /);
    await shows(document, ['invalid-url Warning 70000']);
  });

  it('adds the host to those already ignored', async () => {
    await configure('ignoreHosts', ['c.example']);
    const document = await opened('host.py');
    await fix(document, '70000', 'Ignore the host b.example');
    await shows(document, ['bad-escape Warning %']);
    assert.deepEqual(stored(document, 'ignoreHosts'), ['c.example', 'b.example']);
  });

  it('turns the rule off', async () => {
    const document = await opened('rule.py');
    await fix(document, '%zz', 'Ignore the rule bad-escape');
    await shows(document, ['invalid-url Warning 70000']);
    assert.equal(stored(document, 'rules.bad-escape'), 'off');
  });

  it('offers the file where no comment can stand', async () => {
    const document = await opened('[id].json', '["https://a.example/%zz", "https://b.example:70000/"]');
    assert.ok(!(await actionsAt(document, '%zz')).some(({ title }) => title.includes('this line')));
    await fix(document, '%zz', 'Ignore this file');
    await shows(document, []);
  });

  it('offers none of this for a URL with no mark', async () => {
    const titles = (await actionsAt(await openFile('bulb/fine.md', 'See http://a.example/'), 'example')).map(({ title }) => title);
    assert.ok(titles.includes('Use https') && !titles.some((title) => title.startsWith('Ignore')), titles.join());
  });
});
