import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { MASK } from '../../src/core/secrets';
import { configure, markedText, openMarked as open, run, useExtension } from './support';

async function edited(name, marked, language) {
  const document = await open(marked, language);
  const message = await run(name);
  return { text: document.getText(), message };
}

async function copied(name, marked, language) {
  await vscode.env.clipboard.writeText('untouched');
  const { message } = await edited(name, marked, language);
  return { text: await vscode.env.clipboard.readText(), message };
}

describe('convert commands', () => {
  useExtension();

  for (const [name, before, after, language] of [
    ['encodeComponent', 'x «a/é b» y', 'x a%2F%C3%A9%20b y'],
    ['encodePath', 'x «a/é b» y', 'x a/%C3%A9%20b y'],
    ['encodeForm', 'x «a/é b» y', 'x a%2F%C3%A9+b y'],
    ['decode', '«a+%C3%A9%2520»', 'a+é%20'],
    ['decodeForm', '«a+b%2B»', 'a b+'],
    ['decode', 'See https://a.example/«»caf%C3%A9/«»x. %41', 'See https://a.example/café/x. %41'],
    ['decode', '«a%0D%0Ab»\r\n', 'a\r\nb\r\n'],
    ['decode', '{"u": "https:\\/\\/a.example\\/?q=«%22a%2Fb%22»"}', '{"u": "https:\\/\\/a.example\\/?q=\\"a\\/b\\""}', 'json'],
    ['decode', '["https://a.example/«»?q=a%0Ab%09c"]', '["https://a.example/?q=a\\nb\\tc"]', 'json'],
    ['decode', 'u = "https://a.example/?q=«a%0Ab%09c»"\r\n', 'u = "https://a.example/?q=a\\nb\\tc"\r\n', 'python'],
    ['decode', '{"text": "«a%0Ab%22»"}', '{"text": "a\\nb\\""}', 'json'],
    ['decode', "fetch('/api«»?q=it%27s')", "fetch('/api?q=it\\'s')", 'javascript'],
    ['decode', 'Go to https%3A%2F%2Fa.«»example%2F now', 'Go to https://a.example/ now'],
    ['encodeComponent', '<a href="https://a.example/?u=«/b?c=1&amp;d=2»">', '<a href="https://a.example/?u=%2Fb%3Fc%3D1%26d%3D2">', 'html'],
    ['encodeComponent', '<a href="https://a.example/?u=1&a«m»p;d">', '<a href="https://a.example/?u=1%26d">', 'html'],
    ['encodeComponent', '["https:\\/\\/a.«»example\\/"]', '["https%3A%2F%2Fa.example%2F"]', 'json'],
    ['hostToPunycode', '«a https://münchen.example/ü or ssh://ü.example.»', 'a https://xn--mnchen-3ya.example/ü or ssh://xn--tda.example.'],
    ['hostToPunycode', 'The host« münchen.example »is down', 'The host xn--mnchen-3ya.example is down'],
    ['hostFromPunycode', '[a](https://xn--mnchen-3ya.example/«»a)', '[a](https://münchen.example/a)', 'markdown'],
  ]) {
    it(`${name} on ${JSON.stringify(before)}`, async () => {
      assert.equal((await edited(name, before, language)).text, after);
    });
  }

  it('changes every selection in one undo step', async () => {
    const document = await open('«a b» «c d»\nSee https://a.«»example/');
    await run('encodeComponent');
    assert.equal(document.getText(), 'a%20b c%20d\nSee https%3A%2F%2Fa.example%2F');
    await vscode.commands.executeCommand('undo');
    assert.equal(document.getText(), 'a b c d\nSee https://a.example/');
  });

  it('leaves the results selected, so that decoding takes them back', async () => {
    const document = await open('x« a\nb »y «é» https://a.«»example/');
    await run('encodeForm');
    await run('decodeForm');
    assert.equal(document.getText(), 'x a\nb y é https://a.example/');
  });

  it('keeps every cursor, also those where nothing changes', async () => {
    await open('«a%20b» «plain» wo«»rd https://a.«»example/%41 end«»');
    await run('decode');
    assert.equal(markedText(), '«a b» «plain» wo«»rd https://a.«»example/A end«»');
  });

  for (const [marked, expected, language] of [
    ['See «https://a.example/?q=red shoes» now', 'https://a.example/?q=red shoes'],
    ['See «https://a.example/Inc.» now', 'https://a.example/Inc.'],
    ['See «https://a.example/a»,b now', 'https://a.example/a'],
    ['See https://a.example/?next=«https://b.example/»&c=1', 'https://b.example/'],
    ['<p>«https://a.example/?q=a b&amp;c»</p>', 'https://a.example/?q=a b&c', 'html'],
    ['See https://a.«example»/a now', 'https://a.example/a'],
    ['«https://a.example/a is good\n»', 'https://a.example/a'],
    ["fetch('/api/«»items?x=1')", '/api/items?x=1', 'javascript'],
    ['<base href="https://a.example/b/"><a href="../c«»?d=1">', 'https://a.example/c?d=1', 'html'],
  ]) {
    it(`takes ${expected} from ${JSON.stringify(marked)}`, async () => {
      assert.equal((await copied('copyWithoutTracking', marked, language)).text, expected);
    });
  }

  it('copies an ignored URL as it is, and normalizes its neighbour', async () => {
    await configure('ignoreHosts', ['c.example']);
    const marked = 'a HTTP://a.«»example/ url-lens-ignore\nb HTTP://b.«»example/\nc HTTP://c.«»example/';
    assert.equal((await copied('copyNormalized', marked)).text, 'HTTP://a.example/\nhttp://b.example/\nHTTP://c.example/');
  });

  it('keeps bytes that the document cannot hold, and says so', async () => {
    const { text, message } = await edited('decode', '«%E9%20%0D»');
    assert.equal(text, '%E9 %0D');
    assert.match(message, /were kept/);
  });

  it('says when decoding has cut a URL short', async () => {
    assert.match((await edited('decode', 'See https://a.example/«»a%20b now')).message, /no longer reads as one URL/);
  });

  for (const [name, marked, message] of [
    ['decode', 'no «»URL', /Select some text/],
    ['decode', '«plain»', /nothing to decode/],
    ['encodePath', '«a/b»', /Nothing here needs encoding/],
    ['hostToPunycode', 'See https://a.«»example/', /no international host/],
    ['copyAsCurl', '«[x](command:a) b»', /^Put the cursor in a URL, or select one.$/],
  ]) {
    it(`${name} says why it does nothing on ${marked}`, async () => {
      const result = await copied(name, marked);
      assert.match(result.message, message);
      assert.equal(result.text, 'untouched');
      assert.equal(vscode.window.activeTextEditor.document.getText(), marked.replace(/[«»]/g, ''));
    });
  }

  for (const [name, expected] of [
    ['copyNormalized', 'https://a.example/?utm_source=x&q=1'],
    ['copyWithoutTracking', 'HTTPS://a.example/?q=1'],
    ['copyAsCurl', "curl 'https://a.example/?utm_source=x&q=1'"],
    ['copyAsPython', 'import requests\n\nresponse = requests.get("https://a.example/?utm_source=x&q=1")'],
    ['copyAsJavaScript', 'const response = await fetch("https://a.example/?utm_source=x&q=1");'],
  ]) {
    it(`${name} copies the URL without the file's escapes`, async () => {
      const { text, message } = await copied(name, '<a href="HTTPS://a.«»example/?utm_source=x&amp;q=1">', 'html');
      assert.deepEqual([text.replaceAll('\r\n', '\n'), message], [expected, undefined]);
    });
  }

  it('copies each selected URL once, and tells of secrets without quoting them', async () => {
    const marked = 'Use «postgres://u:hunter2x@db.example/app or https://a.»example/«»b';
    assert.equal((await copied('copyRedacted', marked)).text, `postgres://u:${MASK}@db.example/app\nhttps://a.example/b`);
    const { text, message } = await copied('copyAsJson', marked);
    assert.deepEqual(
      JSON.parse(text).map(({ password }) => password),
      ['hunter2x', undefined],
    );
    assert.equal(message, 'Copied 2 URLs. 1 of them holds a secret.');
  });
});
