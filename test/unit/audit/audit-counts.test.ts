import assert from 'node:assert/strict';
import * as audits from '../../../src/core/audit';
import { routeOf } from '../../../src/core/audit/path-shape';
import { finish } from '../../../src/core/text/job';
import { auditOf, countsOf, group, groupsOf, pairsOf, rowsOf, selected, sortedTexts, textsOf } from './support';

const { countBy, countGroups, countMultipliedPaths, countParameters, findDuplicates, scanAudit, select } = audits;

const SHOP = [
  'https://www.example.com/',
  'https://example.com/blog/2024/my-first-post',
  'http://example.com/blog/2023/',
  'https://example.com/products/17?sort=price&page=2',
  'https://example.com/products/17?sort=name&utm_source=mail',
  'https://example.com/products/18?sort=price&sort=price#reviews',
  'https://shop.example.com/guide.PDF?next=/blog/',
  'https://other.co.uk/category/shoes',
  'https://example.com:99999/',
  'n/a',
  'mailto:help@example.com',
];

describe('audit groups', () => {
  it('overlap, and add up with the unreadable entries', () => {
    const audit = auditOf(SHOP);
    const { internal, external, http, parameters, fragment, invalid, unreadable, ...rules } = groupsOf(selected(audit));
    assert.deepEqual([internal, external, http, parameters, fragment, invalid, unreadable], [7, 3, 1, 4, 1, 1, 1]);
    assert.deepEqual([audit.total, audit.unreadable, rules['tracking-parameter'], rules['repeated-key']], [10, 1, 1, 1]);
    assert.deepEqual(
      rowsOf(selected(audit, group('unreadable'))).map(({ text, line, url }) => [text, line, url]),
      [['n/a', 10, undefined]],
    );
  });

  it('guess the site, and let it be changed', () => {
    const audit = auditOf(SHOP);
    const internalWith = (options) => (audit.configure(options), groupsOf(selected(audit)).internal);
    assert.equal(audit.site, 'example.com');
    assert.equal(internalWith({ includeSubdomains: true }), 8);
    assert.equal(internalWith({ site: ' HTTPS://www.Other.co.uk:8080/a ' }), 1);
    assert.throws(() => audit.configure({ site: 'no such host' }), audits.UserError);
    assert.equal(audit.site, 'other.co.uk');
    assert.equal(internalWith({ site: 'ample.com' }), 0);
    assert.equal(internalWith({ site: '', includeSubdomains: false }), 7);
  });

  it('guess the site of a long list that has a period, and still count every row', () => {
    const audit = auditOf(
      Array.from({ length: 150_000 }, (_, index) => `https://${index % 3 === 0 ? 'cdn.example.net' : 'example.com'}/${index}`),
    );
    const { internal, external } = groupsOf(selected(audit));
    assert.deepEqual([audit.site, internal, external], ['example.com', 100_000, 50_000]);
  });

  it('take an international site in either spelling', () => {
    assert.equal(
      groupsOf(
        selected(auditOf(['https://xn--bcher-kva.de/', 'https://BÜCHER.de./a', 'https://a.de/'], { options: { site: 'bücher.de' } })),
      ).internal,
      2,
    );
  });

  it('honour levels, ignored hosts, files and lines', () => {
    const lines = ['https://a.com/x_y', 'https://b.com/x_y', 'https://a.com/y_z # url-lens-ignore'];
    const underscores = (settings) =>
      groupsOf(selected(auditOf(lines, { settings: { levels: {}, ignoreHosts: [], trackingParameters: [], ...settings } }))).underscore;
    assert.deepEqual([{}, { ignoreHosts: ['b.com'] }, { levels: { underscore: 'off' } }].map(underscores), [2, 1, undefined]);
    assert.equal(groupsOf(selected(finish(scanAudit([{ name: 'a.txt', text: lines.join('\n'), isIgnored: true }])))).underscore, 0);
  });
});

describe('audit facets', () => {
  const audit = auditOf(SHOP);
  const all = selected(audit);

  it('count hosts and domains', () => {
    assert.deepEqual(countsOf(all, 'host'), {
      'example.com': 6,
      'www.example.com': 1,
      'shop.example.com': 1,
      'other.co.uk': 1,
      'mailto:': 1,
    });
    assert.deepEqual(countsOf(all, 'domain'), { 'example.com': 8, 'other.co.uk': 1, 'mailto:': 1 });
  });

  it('drill down sections', () => {
    assert.deepEqual(countsOf(all, 'section'), { '/products': 3, '/': 2, '/blog': 2, '/guide.PDF': 1, '/category': 1 });
    assert.deepEqual(countsOf(selected(audit, { facet: 'section', value: '/blog' }), 'section', 2), { '/blog/2024': 1, '/blog/2023': 1 });
    assert.deepEqual(textsOf(selected(audit, { facet: 'section', value: '/blog/2023' })), [SHOP[2]]);
  });

  it('count no empty segment', () => {
    assert.deepEqual(countsOf(selected(auditOf(['https://a.com//b//c', 'https://a.com/b/c/'])), 'section', 2), { '/b/c': 2 });
  });

  it('count depth, file type and route', () => {
    assert.deepEqual(countsOf(all, 'depth'), { 0: 2, 1: 1, 2: 5, 3: 1 });
    assert.deepEqual(countsOf(all, 'fileType'), { '(none)': 8, '.pdf': 1 });
    assert.equal(countsOf(all, 'route')['/products/{id}'], 3);
  });

  for (const [path, route] of Object.entries({
    '/users/42/': '/users/{id}',
    '/o/3f2504e0-4f89-11d3-9a0c-0305e82c3301/items/7.json': '/o/{id}/items/{id}.json',
    '/commit/e23476a': '/commit/{id}',
    '/api/v2/decade': '/api/v2/decade',
    '/news/2024-05-01/rain-in-spain.html': '/news/{date}/{slug}.html',
    '/how-it-works': '/how-it-works',
    '/cart;jsessionid=A1B2': '/cart;{params}',
    '/item-12': '/item-{id}',
  })) {
    it(`read ${path} as ${route}`, () => assert.equal(routeOf(path), route));
  }

  it('take page types from the path alone, by patterns that can be edited', () => {
    const own = auditOf(SHOP);
    assert.deepEqual(countsOf(selected(own), 'pageType'), { other: 3, product: 3, blog: 2, category: 1 });
    own.configure({
      pageTypes: [
        { name: 'home', patterns: ['^/$'] },
        { name: 'file', patterns: ['.pdf$'] },
        { name: 'year', patterns: ['^/blog/20*3/'] },
      ],
    });
    assert.deepEqual(countsOf(selected(own), 'pageType'), { other: 5, home: 2, file: 1, year: 1 });
  });

  it('describe parameters', () => {
    const { items, distinct } = finish(countParameters(all));
    const [{ label, count, distinctValues, topValues }] = items;
    assert.deepEqual(
      [distinct, label, count, distinctValues, pairsOf({ items: topValues })],
      [
        4,
        'sort',
        3,
        2,
        [
          ['price', 2],
          ['name', 1],
        ],
      ],
    );
    assert.deepEqual(
      items.map((item) => item.class),
      ['sort', 'page', 'tracking', undefined],
    );
    const multiplied = finish(countMultipliedPaths(all)).items;
    assert.deepEqual(
      multiplied.map(({ label, variants }) => [label, variants]),
      [['example.com/products/17', 2]],
    );
  });

  it('count a key called __proto__', () => {
    const { items } = finish(countParameters(selected(auditOf(['https://a.com/?__proto__=1', 'https://a.com/?constructor&__proto__=2']))));
    assert.deepEqual(pairsOf({ items }), [
      ['__proto__', 2],
      ['constructor', 1],
    ]);
  });

  it('give, for every count under any filter, a condition that leaves that many rows', () => {
    const mixed = auditOf([
      ...SHOP,
      ...SHOP.slice(1, 4),
      'https://u:hunter2@example.com/?token=ghp_0123456789abcdefghij0123456789abcdef',
      `https://example.com/${'x'.repeat(500)}`,
    ]);
    const search = { text: '//([^/]+)', isRegex: true };
    for (const filter of [{}, { conditions: [group('internal'), { ...group('http'), not: true }] }, { search }]) {
      const selection = finish(select(mixed, filter));
      const facets = audits.FACETS.filter((facet) => facet !== 'capture' || filter.search);
      const parameters = finish(countParameters(selection)).items;
      const duplicates = finish(findDuplicates(selection));
      const counts = [
        ...finish(countGroups(selection)),
        ...facets.flatMap((facet) => finish(countBy(selection, { facet })).items),
        ...parameters.flatMap((key) => [key, ...key.topValues, ...finish(countBy(selection, key.values)).items]),
        ...finish(countMultipliedPaths(selection)).items,
        ...duplicates.items,
        { count: duplicates.pages, condition: { facet: 'duplicates', value: 'first' } },
        { count: duplicates.repeated, condition: { facet: 'duplicates', value: 'repeated' } },
      ];
      assert.ok(counts.length > 100);
      for (const { count, condition } of counts) {
        const narrower = JSON.parse(JSON.stringify({ ...filter, conditions: [...(filter.conditions ?? []), condition] }));
        assert.ok(audits.isFilter(narrower));
        assert.deepEqual([condition, finish(select(mixed, narrower)).size], [condition, count]);
      }
    }
  });

  it('filter by a value that was never counted', () => {
    const sizeOf = (condition) => selected(auditOf(SHOP), condition).size;
    assert.equal(sizeOf({ facet: 'domain', value: 'other.co.uk' }), 1);
    assert.equal(sizeOf({ facet: 'parameterValue', of: 'sort', value: 'price' }), 2);
    assert.equal(sizeOf({ facet: 'parameterValue', of: 'none', value: 'price' }), 0);
    assert.equal(sizeOf({ facet: 'source', value: 'urls.txt' }), SHOP.length);
  });

  it('refuse what is no filter', () => {
    const wrong = [
      null,
      { conditions: {} },
      { conditions: [{ facet: '__proto__', value: '' }] },
      { conditions: [{ facet: 'host', value: -1 }] },
      { search: {} },
    ];
    assert.deepEqual(wrong.filter(audits.isFilter), []);
    assert.deepEqual([{ by: 'url' }, { by: 'x' }].map(audits.isSort), [true, false]);
  });
});

describe('audit rows', () => {
  it('give their place, whatever ends the lines', () => {
    for (const end of ['\n', '\r\n', '\r']) {
      const text = ['see', '', '  and https://a.com/x.', 'https://b.com'].join(end);
      const rows = rowsOf(selected(auditOf(text, {}, 'notes.md')));
      assert.deepEqual(
        rows.map(({ line, column, start, end }) => [line, column, text.slice(start, end)]),
        [
          [3, 7, 'https://a.com/x'],
          [4, 1, 'https://b.com'],
        ],
      );
    }
  });

  it('come from the likeliest column, or the chosen one', () => {
    const text = 'Referrer,Address,Status\nhttps://r.com/,https://a.com/1,200\nhttps://r.com/2,https://a.com/2,404\n';
    const from = (column) => finish(scanAudit([{ name: 'crawl.csv', text, column }]));
    assert.deepEqual([from().sources[0].column, from().site, from(0).site, from(-1).total], [1, 'a.com', 'r.com', 4]);
  });

  it('come from the selected ranges, once each', () => {
    const text = 'https://a.com/1\nhttps://a.com/2\nhttps://a.com/3\nhttps://a.com/4\n';
    const ranges = [
      { start: 18, end: 20 },
      { start: 22, end: 33 },
    ];
    assert.deepEqual(
      rowsOf(selected(finish(scanAudit([{ name: 'a.txt', text, ranges }])))).map(({ line }) => line),
      [2, 3],
    );
  });

  it('sort, and keep ties in order', () => {
    const lines = ['https://b.com/a/b', 'https://a.com/z?x&y', 'https://b.com/a', 'https://a.com/é', 'https://a.com/z?x&y'];
    const all = selected(auditOf(lines));
    const order = (sort) => sortedTexts(all, sort).map((text) => lines.indexOf(text));
    assert.deepEqual(sortedTexts(all, { by: 'url' }), lines.toSorted());
    assert.deepEqual(order({ by: 'host', descending: true }), [0, 2, 1, 3, 1]);
    assert.deepEqual(order({ by: 'depth' }), [1, 2, 3, 1, 0]);
    assert.deepEqual(order({ by: 'parameters', descending: true }), [1, 1, 0, 2, 3]);
    assert.deepEqual(order({ by: 'position', descending: true }), [1, 3, 2, 1, 0]);
  });
});

describe('a large audit', () => {
  const lines = Array.from(
    { length: 150_000 },
    (_, index) => `https://h${index % 70_001}.example.com/${index % 100_000}?id=${index % 90_000}`,
  );
  const audit = auditOf(lines);

  it('counts exactly past the texts that are kept', () => {
    const all = selected(audit);
    assert.equal(finish(countBy(all, { facet: 'host' })).distinct, 70_001);
    assert.equal(finish(countBy(all, { facet: 'section' })).distinct, 100_000);
    assert.equal(finish(countParameters(all)).items[0].distinctValues, 90_000);
    assert.equal(selected(audit, { facet: 'host', value: 'h69999.example.com' }).size, 2);
  });

  it('lets jobs run side by side, or be dropped', () => {
    const all = selected(audit);
    countBy(all, { facet: 'depth' }).next();
    const jobs = [countBy(all, { facet: 'depth' }), countBy(all, { facet: 'depth' })];
    for (let slice = 0; slice < 20; slice++) assert.equal(jobs[slice % 2].next().done, false);
    assert.deepEqual(
      jobs.map((job) => pairsOf(finish(job))),
      [[['1', 150_000]], [['1', 150_000]]],
    );
  });

  it('sorts as the built-in sort does, also after a sort that was dropped', () => {
    const dropped = audit.urlRanks();
    for (let slice = 0; slice < 5; slice++) assert.equal(dropped.next().done, false);
    dropped.return();
    const { order } = finish(audits.sorted(selected(audit), { by: 'url' }));
    assert.ok(lines.toSorted().every((line, index) => line === lines[order[index]]));
  });
});
