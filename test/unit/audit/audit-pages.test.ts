import assert from 'node:assert/strict';
import fc from 'fast-check';
import { compare, DEFAULT_PAGE_OPTIONS, exportComparison, findDuplicates, pageKey } from '../../../src/core/audit';
import { finish } from '../../../src/core/text/job';
import { parseUrl } from '../../../src/core/url/parsed-url';
import { auditOf, collect, selected } from './support';

const isSame = (a, b, changes = {}) =>
  pageKey(parseUrl(a), { ...DEFAULT_PAGE_OPTIONS, ...changes }) === pageKey(parseUrl(b), { ...DEFAULT_PAGE_OPTIONS, ...changes });

describe('the same page', () => {
  const STRICT = { case: false, trailingSlash: false, www: false, fragment: false };

  for (const [a, b] of [
    ['HTTPS://Example.com:443/a/../%7Eb%2f', 'https://example.com/~b%2F'],
    ['https://example.com', 'https://example.com/?'],
    ['https://example.com/?a=%2f%c3%a9', 'https://example.com/?a=%2Fé'],
    ['https://bücher.de/café', 'https://xn--bcher-kva.de/caf%c3%a9'],
  ]) {
    it(`is always ${a} and ${b}`, () => assert.ok(isSame(a, b, STRICT)));
  }

  for (const [aspect, a, b] of [
    ['case', 'https://a.com/CAF%C3%89?Q=1', 'https://a.com/café?q=1'],
    ['trailingSlash', 'https://a.com/b/?q', 'https://a.com/b?q'],
    ['www', 'https://www.a.com/', 'https://a.com/'],
    ['fragment', 'https://a.com/#top', 'https://a.com/'],
    ['scheme', 'http://a.com:80/', 'https://a.com/'],
    ['tracking', 'https://a.com/?utm_source=x&id=1&hsCtaTracking=2', 'https://a.com/?id=1'],
    ['order', 'https://a.com/?b=1&a=2', 'https://a.com/?a=2&b=1'],
    ['index', 'https://a.com/b/index.html', 'https://a.com/b'],
    ['query', 'https://a.com/?a=1', 'https://a.com/'],
    ['host', 'http://old.com/a', 'https://new.com/a'],
  ]) {
    it(`ignores ${aspect} only when asked`, () =>
      assert.deepEqual([isSame(a, b, { [aspect]: true }), isSame(a, b, { [aspect]: false })], [true, false]));
  }

  for (const [a, b, changes] of [
    ['https://a.com/a%2Fb', 'https://a.com/a/b'],
    ['https://a.com/%2541', 'https://a.com/%41'],
    ['https://a.com:8443/', 'https://a.com/'],
    ['https://www.com/', 'https://com/'],
    ['https://a.com/?a=1&a=2', 'https://a.com/?a=2&a=1', { order: true }],
    ['https://a.com/reindex.html', 'https://a.com/re', { index: true }],
  ]) {
    it(`is never ${a} and ${b}`, () => assert.ok(!isSame(a, b, changes)));
  }
});

describe('the page key', () => {
  it('is the same for a URL that is written plainly and one that is not', () => {
    const urls = fc.tuple(
      fc.constantFrom('http://', 'https://', 'ws://'),
      fc.constantFrom('a.com', 'www.a.com', 'www.com', 'www.a.com.', 'w'),
      fc.stringMatching(/^(\/[aB.;@_']{0,3}){0,3}\/?(\?a=B)?$/),
    );
    const options = fc.record(Object.fromEntries(Object.keys(DEFAULT_PAGE_OPTIONS).map((aspect) => [aspect, fc.boolean()])));
    fc.assert(
      fc.property(urls, options, ([scheme, host, rest], changes) => isSame(scheme + host + rest, `${scheme}${host}:${rest}`, changes)),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe('duplicates', () => {
  const lines = [
    'https://www.example.com/Blog/',
    'https://example.com/blog',
    'https://example.com/blog/',
    'https://example.com/blog',
    'http://example.com/blog',
  ];

  it('have their spellings, and what differs', () => {
    const { urls, pages, repeated, items } = finish(findDuplicates(selected(auditOf(lines))));
    assert.deepEqual([urls, pages, repeated, items.length], [5, 2, 4, 1]);
    assert.deepEqual(
      items[0].spellings.map(({ text, count, differences }) => [text, count, differences]),
      [
        [lines[0], 1, []],
        [lines[1], 2, ['case', 'trailingSlash', 'www']],
        [lines[2], 1, ['case', 'www']],
      ],
    );
  });

  it('follow the toggles and the filter', () => {
    const audit = auditOf(lines);
    audit.configure({ page: { ...DEFAULT_PAGE_OPTIONS, scheme: true } });
    assert.equal(finish(findDuplicates(selected(audit))).pages, 1);
    const { urls, items } = finish(findDuplicates(selected(audit, { facet: 'host', value: 'www.example.com' })));
    assert.deepEqual([urls, items], [1, []]);
  });
});

describe('a comparison', () => {
  const a = auditOf(
    ['https://a.com/same', 'https://a.com/same', 'https://a.com/Blog/', 'https://a.com/old', 'https://a.com:443/port'],
    {},
    'a.txt',
  );
  const b = auditOf(
    ['https://a.com/new', 'https://a.com/blog', 'https://a.com/same', 'https://a.com/same#top', 'https://a.com/port'],
    {},
    'b.txt',
  );
  const comparison = finish(compare(a, b));
  const shown = (filter) =>
    comparison.readRows(finish(comparison.select(filter)), 0, 10).map((row) => [row.outcome, row.a?.line, row.b?.line, ...row.differences]);

  it('places every distinct URL, and names the differences', () => {
    assert.deepEqual(comparison.counts, { both: 1, respelled: 3, onlyA: 1, onlyB: 1 });
    assert.deepEqual(shown({}), [
      ['both', 1, 3],
      ['respelled', 3, 2, 'case', 'trailingSlash'],
      ['onlyA', 4, undefined],
      ['respelled', 5, 5, 'normalization'],
      ['onlyB', undefined, 1],
      ['respelled', 1, 4, 'fragment'],
    ]);
  });

  it('filters and exports', () => {
    assert.equal(shown({ difference: 'fragment' }).length, comparison.differences.fragment);
    assert.equal(
      collect(exportComparison(comparison, finish(comparison.select({ outcome: 'onlyB' })), 'list')).text,
      'https://a.com/new\n',
    );
  });

  it('matches a moved site once the host is ignored', () => {
    const moved = auditOf(['https://b.com/same', 'https://b.com/blog']);
    assert.ok(finish(compare(a, moved)).suggestsIgnoringHost);
    assert.deepEqual(finish(compare(a, moved, { ...DEFAULT_PAGE_OPTIONS, host: true })).counts, {
      both: 0,
      respelled: 2,
      onlyA: 2,
      onlyB: 0,
    });
  });
});
