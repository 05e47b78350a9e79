import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { hoverAt, openUntitled, replace, useExtension } from './support';

describe('hover', () => {
  useExtension();

  it('shows the components and the decoded query of the URL under the pointer', async () => {
    const document = await openUntitled('{"u": "https:\\/\\/example.com\\/a?q=caf%C3%A9+au+lait\\u0026debug"}', 'json');
    const { url, markdown } = await hoverAt(document, 'example');
    assert.equal(url, 'https:\\/\\/example.com\\/a?q=caf%C3%A9+au+lait\\u0026debug');
    for (const shown of ['example.com', '443', '/a', 'café au lait', 'debug']) assert.ok(markdown.includes(`\` ${shown} \``), shown);
    assert.equal(await hoverAt(document, '"u"'), undefined);
  });

  it('masks secrets, also inside a nested URL and in the normalized form', async () => {
    const document = await openUntitled('HTTPS://ann:hunter2@example.com/?next=https%3A%2F%2Fa.example%2F%3Faccess_token%3Dtr0ub4dor');
    const { markdown } = await hoverAt(document, 'example');
    assert.match(markdown, /Normalized/);
    assert.doesNotMatch(markdown, /hunter2|tr0ub4dor/);
  });

  it('says why a URL is left alone, and offers no normalizing', async () => {
    const { markdown } = await hoverAt(await openUntitled('<a xmlns="HTTP://Example.org/ns"/>', 'xml'), 'Example');
    assert.match(markdown, /Left alone/);
    assert.doesNotMatch(markdown, /Normalize/);
  });

  it('stays compact', async () => {
    const query = Array.from({ length: 50 }, (_, index) => `k${index}=${'v'.repeat(500)}`).join('&');
    const { markdown } = await hoverAt(await openUntitled(`http://Example.com/A_b//c?${query}`), 'Example');
    assert.match(markdown, /45 more/);
    assert.ok(markdown.split('\n').filter((line) => /\w/.test(line)).length <= 14);
  });

  it('finds a long URL deep in a long line with CRLF line ends', async () => {
    const url = `https://example.com/${'a'.repeat(200_000)}?needle=1`;
    const document = await openUntitled(`${'x\r\n'.repeat(30_000)}[${'"https://example.org/",'.repeat(20_000)}"${url}"]\r\n`, 'json');
    assert.equal((await hoverAt(document, 'needle')).url, url);
  });

  it('follows the language mode and edits to the start of the file', async () => {
    const document = await openUntitled('a,b\nhttps://example.com/x,1');
    await replace(document, 'a,b', 'some words');
    assert.equal((await hoverAt(document, 'example')).url, 'https://example.com/x,1');
    await replace(document, 'some words', 'url,n');
    assert.equal((await hoverAt(document, 'example')).url, 'https://example.com/x');
    assert.equal(
      (await hoverAt(await vscode.languages.setTextDocumentLanguage(document, 'markdown'), 'example')).url,
      'https://example.com/x,1',
    );
  });
});
