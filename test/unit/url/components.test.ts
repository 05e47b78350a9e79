import assert from 'node:assert/strict';
import { ParsedUrl, parseUrl } from '../../../src/core/url/parsed-url';

const textsOf = (url) => Object.fromEntries(Object.entries(url.spans).map(([name, { start, end }]) => [name, url.input.slice(start, end)]));

describe('URL components', () => {
  const WRITTEN = [
    [
      'HTTPS://User:p%40ss@Example.COM:443/a/../b?x=1#top',
      {
        scheme: 'HTTPS',
        username: 'User',
        password: 'p%40ss',
        host: 'Example.COM',
        port: '443',
        path: '/a/../b',
        query: 'x=1',
        fragment: 'top',
      },
    ],
    ['https://example.com', { scheme: 'https', host: 'example.com' }],
    ['https://example.com:/?#', { scheme: 'https', host: 'example.com', port: '', path: '/', query: '', fragment: '' }],
    ['https://example.com#a?b', { scheme: 'https', host: 'example.com', fragment: 'a?b' }],
    ['redis://:a:b@c@example.com', { scheme: 'redis', username: '', password: 'a:b@c', host: 'example.com' }],
    ['ssh://git@example.com:22', { scheme: 'ssh', username: 'git', host: 'example.com', port: '22' }],
    ['http://[::1]:8080/', { scheme: 'http', host: '[::1]', port: '8080', path: '/' }],
    ['http:\\\\example.com\\a', { scheme: 'http', host: 'example.com', path: '\\a' }],
    ['mailto:a@example.com?subject=Hi', { scheme: 'mailto', path: 'a@example.com', query: 'subject=Hi' }],
    ['file:///C:/a', { scheme: 'file', host: '', path: '/C:/a' }],
    ['  https://example.com/😀?é  ', { scheme: 'https', host: 'example.com', path: '/😀', query: 'é' }],
    ['ht\ttp://exam\nple.com/a', { scheme: 'ht\ttp', host: 'exam\nple.com', path: '/a' }],
    ['https://a b:port/c?d', { scheme: 'https', host: 'a b', port: 'port', path: '/c', query: 'd' }],
  ];
  for (const [input, expected] of WRITTEN) {
    it(`are found in ${JSON.stringify(input)}`, () => assert.deepEqual(textsOf(parseUrl(input)), expected));
  }

  it('are serialized in canonical form', () => {
    const url = parseUrl('HTTPS://User:p@ss@Example.COM:443/a/../b c?x=é#`');
    assert.equal(url.href, 'https://User:p%40ss@example.com/b%20c?x=%C3%A9#%60');
  });

  it('come from the base when they are not written, and then have no span', () => {
    const url = parseUrl('../c?x', 'https://user@example.com:8443/a/b/?old#old');
    assert.equal(url.href, 'https://user@example.com:8443/a/c?x');
    assert.deepEqual(textsOf(url), { path: '../c', query: 'x' });
  });

  it('tell an empty query or fragment from none', () => {
    const parts = (input) => [parseUrl(input).query, parseUrl(input).fragment];
    assert.deepEqual(parts('https://example.com/?#'), ['', '']);
    assert.deepEqual(parts('https://example.com/'), [undefined, undefined]);
  });

  it('give the port as written and the port in effect', () => {
    const ports = (input) => [parseUrl(input).port, parseUrl(input).effectivePort];
    assert.deepEqual(ports('https://example.com:0443'), ['', 443]);
    assert.deepEqual(ports('http://example.com:443'), ['443', 443]);
    assert.deepEqual(ports('postgres://example.com'), ['', 5432]);
    assert.deepEqual(ports('postgres://example.com:5432'), ['5432', 5432]);
    assert.deepEqual(ports('app://example.com'), ['', undefined]);
  });

  it('split the path into segments and their parameters', () => {
    const { input, segments } = parseUrl('https://example.com/a;v=1;w//b%2Fc/?d/e');
    const texts = segments.map(({ start, nameEnd, end }) => [input.slice(start, nameEnd), input.slice(nameEnd, end)]);
    assert.deepEqual(texts, [
      ['a', ';v=1;w'],
      ['', ''],
      ['b%2Fc', ''],
      ['', ''],
    ]);
  });

  const FORMS = [
    ['schemeless', 'example.com:8080/a', { host: 'example.com', port: '8080', path: '/a' }],
    ['target', '//a/b?c', { path: '//a/b', query: 'c' }],
    ['jdbc', 'jdbc:mysql://example.com:3306/db', { scheme: 'mysql', host: 'example.com', port: '3306', path: '/db' }],
  ];
  for (const [form, input, expected] of FORMS) {
    it(`are split as people mean them in ${input}`, () => assert.deepEqual(textsOf(new ParsedUrl(input, undefined, form)), expected));
  }
});
