import assert from 'node:assert/strict';
import { compare, exportComparison, sectionOf } from '../../../src/core/audit';
import { finish } from '../../../src/core/text/job';
import { DEFAULT_PAGE_OPTIONS } from '../../../src/core/url/sameness';
import { auditOf, collect, exported, logOf, selected, textsOf } from './support';

const findDuplicates = (selection) => sectionOf(selection, 'duplicates', 10);

describe('duplicates', () => {
  const lines = [
    'https://www.example.com/Blog/',
    'https://example.com/blog',
    'https://example.com/blog/',
    'https://example.com/blog',
    'http://example.com/blog',
  ];

  it('have their spellings, and what differs', async () => {
    const { urls, pages, repeated, items } = finish(findDuplicates(selected(await auditOf(lines))));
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

  it('leave out a spelling that redirects, and keep the one that answers 200 as the page', async () => {
    const rows = ['/a,301,Moved', '/a/,200,OK', '/B,404,Not Found', '/b,200,OK', '/c,301,Moved', '/C,404,Not Found'];
    const all = selected(await auditOf(['Address,Status Code,Status', ...rows.map((row) => `https://a.com${row}`)], { name: 'crawl.csv' }));
    const { pages, items } = finish(findDuplicates(all));
    assert.deepEqual([pages, items.map(({ label }) => label)], [3, ['https://a.com/B']]);
    assert.equal(exported(all, 'pages').text, 'https://a.com/a/\nhttps://a.com/b\nhttps://a.com/C\n');
  });

  it('are not requests that are made again', async () => {
    const log = logOf([
      ['/a', 200],
      ['/a', 200],
      ['/b', 200],
      ['/b/', 304],
      ['/b', 200],
    ]);
    const { items } = finish(findDuplicates(selected(await auditOf(log, { name: 'access.log' }))));
    assert.deepEqual(
      items.map(({ label, count }) => [label, count]),
      [['/b', 3]],
    );
  });

  it('keep their filter when a toggle changes', async () => {
    const audit = await auditOf(lines);
    const [{ condition }] = finish(findDuplicates(selected(audit))).items;
    audit.configure({ page: { ...DEFAULT_PAGE_OPTIONS, scheme: true } });
    assert.deepEqual(textsOf(selected(audit, condition)), lines);
  });

  it('follow the toggles and the filter', async () => {
    const audit = await auditOf(lines);
    audit.configure({ page: { ...DEFAULT_PAGE_OPTIONS, scheme: true } });
    assert.equal(finish(findDuplicates(selected(audit))).pages, 1);
    const { urls, items } = finish(findDuplicates(selected(audit, { field: 'host', value: 'www.example.com' })));
    assert.deepEqual([urls, items], [1, []]);
  });
});

describe('a comparison', () => {
  let a, comparison;
  before(async () => {
    a = await auditOf(['same', 'same', 'Blog/', 'old'].map((path) => `https://a.com/${path}`).concat('https://a.com:443/port'));
    comparison = finish(compare(a, await auditOf(['new', 'blog', 'same', 'same#top', 'port'].map((path) => `https://a.com/${path}`))));
  });
  const shown = (filter) =>
    comparison.readRows(comparison.select(filter), 0, 10).map((row) => [row.outcome, row.a?.line, row.b?.line, ...row.differences]);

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
    assert.equal(collect(exportComparison(comparison, comparison.select({ outcome: 'onlyB' }), 'list')).text, 'https://a.com/new\n');
  });

  it('takes only each side’s own site once the host is ignored', async () => {
    const moved = await auditOf(['https://b.com/same', 'https://b.com/new', 'https://social.example/old']);
    const { counts, leftOut } = finish(compare(a, moved, { ...DEFAULT_PAGE_OPTIONS, host: true }));
    assert.deepEqual([counts, leftOut], [{ both: 0, respelled: 1, onlyA: 3, onlyB: 1 }, 1]);
  });

  it('takes a bare path as the site’s', async () => {
    const log = await auditOf(
      logOf([
        ['/same', 200],
        ['/blog', 200],
        ['/other', 404],
      ]),
      { name: 'access.log' },
    );
    const { counts, differences } = finish(compare(a, log));
    assert.deepEqual(
      [counts, differences],
      [
        { both: 1, respelled: 1, onlyA: 2, onlyB: 1 },
        { case: 1, trailingSlash: 1 },
      ],
    );
  });

  it('matches a moved site once the host is ignored', async () => {
    const moved = await auditOf(['https://b.com/same', 'https://b.com/blog']);
    assert.ok(finish(compare(a, moved)).suggestsIgnoringHost);
    assert.deepEqual(finish(compare(a, moved, { ...DEFAULT_PAGE_OPTIONS, host: true })).counts, {
      both: 0,
      respelled: 2,
      onlyA: 2,
      onlyB: 0,
    });
  });
});
