import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findUrls } from '../../../src/core';
import { check, FILE_NAMES, soup } from '../document/arbitraries';
import { itFinds } from './marked';

describe('lone carriage returns', () => {
  itFinds([
    [
      'a.md',
      '```\r⟦https://example.com/?a=1&amp;b=2⟧\r```\r⟦https://example.com/?a=1&amp;b=2⟧\r',
      'https://example.com/?a=1&amp;b=2',
      'https://example.com/?a=1&b=2',
    ],
    ['a.sh', "# it's\rcat <<END\r⟦https://example.com/?a=1&b=2⟧\rEND\rcurl ⟦https://example.com/?a=1⟧&b=2\r"],
    ['a.properties', 'a=⟦https://example.com/a\\\r  /b⟧\rb=1\r', 'https://example.com/a/b'],
    ['a.yaml', 'a: 1\rb: ⟦https://example.com/?q=red shoes⟧\r'],
  ]);

  it('give the URLs that line feeds give, in any kind of file', () => {
    check(
      fc.property(soup, fc.constantFrom(...FILE_NAMES), fc.boolean(), (text, name, references) => {
        const [returns, feeds] = ['\r', '\n'].map((lineEnd) => [...findUrls(text.replace(/\r?\n/g, lineEnd), name, { references })]);
        assert.deepEqual(returns, feeds);
      }),
    );
  });
});
