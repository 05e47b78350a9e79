import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { configure, lensesOf, openUntitled, replace, run, useExtension } from './support';

const TEXT = 'Links\nplain https://example.com/a\nquery https://example.com/?a=1&b=2\ntwo https://Example.com/ https://example.com/%zz\n';
const SUMMARY = '0: 4 URLs · 1 problem · 1 hint';
const NOTABLE = ['2: Inspect URL: 2 parameters', '3: Inspect URL: 2 URLs · 1 problem · can be normalized'];

describe('lenses', () => {
  useExtension();

  for (const [mode, expected] of [
    [undefined, [SUMMARY, ...NOTABLE]],
    ['all', [SUMMARY, '1: Inspect URL', ...NOTABLE]],
    ['summary', [SUMMARY]],
    ['off', []],
  ]) {
    it(`in mode ${mode ?? 'default'}`, async () => {
      await configure('codeLens', mode);
      assert.deepEqual(await lensesOf(await openUntitled(TEXT)), expected);
    });
  }

  it('gives a URL list only the summary, and a file without URLs nothing', async () => {
    assert.deepEqual(await lensesOf(await openUntitled('https://example.com/?a=1\n'.repeat(5))), ['0: 5 URLs']);
    assert.deepEqual(await lensesOf(await openUntitled('main.py')), []);
  });

  it("counts a log's requests, as the audit does, and not their referrers", async () => {
    const line = '192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "GET /a HTTP/1.1" 200 5 "https://example.com/" "-"\n';
    assert.deepEqual(await lensesOf(await openUntitled(line.repeat(3), 'log')), ['0: 3 URLs']);
  });

  it('stands above a reference with a query, which the summary does not count', async () => {
    const document = await openUntitled('[a](b.md)\n[c](/d?e=1)\n<https://example.com/>', 'markdown');
    assert.deepEqual(await lensesOf(document), ['0: 1 URL', '1: Inspect URL: 1 parameter']);
  });

  it('still names its URL straight after typing', async () => {
    const document = await openUntitled('First https://example.com/other\nThen https://example.com/?a=1');
    const lenses = await vscode.commands.executeCommand('vscode.executeCodeLensProvider', document.uri);
    const [reference] = lenses.find(({ command }) => command.command === 'urlLens.inspect').command.arguments;
    await replace(document, 'First', 'A new first line, and then');
    await replace(document, 'a=1', 'a=12');
    await run('copyUrl', reference);
    assert.equal(await vscode.env.clipboard.readText(), 'https://example.com/?a=12');
    await replace(document, 'Then https://example.com/?a=12', '');
    assert.match(await run('copyUrl', reference), /has changed/);
  });

  it('is capped, and says so', async () => {
    const lenses = await lensesOf(await openUntitled('See https://example.com/?a=1\n'.repeat(1500)));
    assert.deepEqual([lenses.length, lenses[0]], [201, '0: 1,500 URLs · lenses on the first 200']);
  });
});
