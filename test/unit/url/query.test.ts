import assert from 'node:assert/strict';
import { parseUrl } from '../../../src/core/url/parsed-url';

const pairsOf = (query) => parseUrl(`https://example.com/?${query}`).queryPairs;
const decoded = (pairs) => pairs.map(({ key, value }) => [key, value]);

describe('query pairs', () => {
  const CASES = [
    [
      'keep their order and repeats',
      'b=1&a[]=2&b=3&a[]=4',
      [
        ['b', '1'],
        ['a[]', '2'],
        ['b', '3'],
        ['a[]', '4'],
      ],
    ],
    ['are split before they are decoded', 'a%3Db=c%26d=e', [['a=b', 'c&d=e']]],
    ['read + and %20 as a space, and %2B as a plus', 'a+b=c+d%20e%2Bf', [['a b', 'c d e+f']]],
    ['are decoded once', 'a=%2520', [['a', '%20']]],
    ['decode UTF-8', 'q=caf%C3%A9%f0%9f%98%80', [['q', 'café😀']]],
    ['keep bytes that are not UTF-8', 'q=%E9%C3%A9%C0%80%ED%A0%80', [['q', '%E9é%C0%80%ED%A0%80']]],
    [
      'keep broken escapes',
      'q=100%&r=%zz%4',
      [
        ['q', '100%'],
        ['r', '%zz%4'],
      ],
    ],
    ['skip empty stretches but not an empty key', '&&=1&', [['', '1']]],
    ['are not split at a semicolon', 'a=1;b=2', [['a', '1;b=2']]],
    ['end at the fragment', 'a#b=2&c', [['a', '']]],
    ['take any key', '__proto__=1', [['__proto__', '1']]],
  ];
  for (const [title, query, expected] of CASES) it(title, () => assert.deepEqual(decoded(pairsOf(query)), expected));

  it('tell a bare flag from a blank value', () => {
    assert.deepEqual(
      pairsOf('flag&blank=&last').map((pair) => pair.hasValue),
      [false, true, false],
    );
  });

  it('give the raw text and where it is', () => {
    const { input, queryPairs } = parseUrl('https://example.com/?flag&a+b=%c3%a9');
    const [flag, pair] = queryPairs;
    assert.deepEqual([pair.rawKey, pair.rawValue], ['a+b', '%c3%a9']);
    assert.equal(input.slice(pair.start, pair.end), 'a+b=%c3%a9');
    assert.equal(input.slice(pair.valueSpan.start, pair.valueSpan.end), '%c3%a9');
    assert.deepEqual(flag.valueSpan, { start: flag.end, end: flag.end });
  });

  it('are also found in a fragment', () => {
    const inFragment = (fragment) => decoded(parseUrl(`https://example.com/#${fragment}`).fragmentPairs);
    assert.deepEqual(inFragment('a=1&b=2'), [
      ['a', '1'],
      ['b', '2'],
    ]);
    assert.deepEqual(inFragment('/route?a=1'), [['a', '1']]);
    assert.deepEqual(inFragment('next=/b?c=1'), [['next', '/b?c=1']]);
    assert.deepEqual(inFragment('heading'), []);
  });
});
