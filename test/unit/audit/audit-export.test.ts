import assert from 'node:assert/strict';
import * as audits from '../../../src/core/audit';
import { finish } from '../../../src/core/text/job';
import { auditOf, exported, group, rowsOf, searched, selected } from './support';

describe('audit exports', () => {
  const lines = [
    'HTTPS://Example.com:443/Blog/',
    'https://example.com/blog',
    'https://example.com/a?x=1#y',
    'https://example.com/b',
    'https://example.com/c',
    'n/a',
  ];
  let audit;
  before(async () => (audit = await auditOf(lines)));

  it('list URLs as written, normalized, or one per page', () => {
    const all = selected(audit);
    assert.deepEqual(exported(all, 'list'), { text: `${lines.slice(0, 5).join('\n')}\n`, rows: 5, withSecrets: 0, leftOut: 1 });
    assert.equal(exported(all, 'normalized').text.split('\n')[0], 'https://example.com/Blog/');
    assert.deepEqual(exported(all, 'pages').text.trim().split('\n'), [lines[0], ...lines.slice(2, 5)]);
    assert.equal(exported(selected(audit, group('unreadable')), 'list').text, 'n/a\n');
  });

  it('give each group a file', () => {
    const files = finish(audits.groupFiles(selected(audit), 'list'));
    const { filter } = files.find(({ name }) => name === 'parameters.txt');
    assert.equal(exported(finish(audits.select(audit, filter)), 'list').text, `${lines[2]}\n`);
    assert.ok(!files.some(({ name }) => name === 'external.txt'));
  });

  it('name the group files that an earlier export left', () => {
    const present = ['internal.txt', 'http.txt', 'underscore.csv', 'notes.txt', 'http.md'];
    assert.deepEqual(audits.staleGroupFiles(present, ['internal.txt']), ['http.txt', 'underscore.csv']);
  });

  it('write components and findings as JSON Lines', () => {
    const records = exported(selected(audit), 'jsonl')
      .text.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.ok(records[0].findings.includes('default-port'));
    assert.deepEqual(
      [records[2].host, records[2].path, records[2].query, records[2].fragment, records[2].line],
      ['example.com', '/a', 'x=1', 'y', 3],
    );
    assert.deepEqual(records[5], { url: 'n/a', file: 'urls.txt', line: 6, column: 1, group: 'unreadable' });
  });

  it("keep a table's other columns in CSV, where no cell is a formula", async () => {
    const text = 'Title;Address;Change;Host\r\n"=cmd|""x""\nmore";https://a.com/?=1+2;-5;@x\r\nplain, too;https://a.com/2;+SUM(A1);y\r\n';
    const csv = exported(selected(await auditOf(text, { name: 'crawl.csv' })), 'csv').text.split('\r\n');
    assert.match(csv[0], /^\ufeffurl,file,line,.*,Title,Change,Host \(source\)$/);
    assert.match(csv[1], /^https:\/\/a\.com\/\?=1\+2,.*,'=1\+2,.*,"'=cmd\|""x""\nmore",-5,'@x$/);
    assert.match(csv[2], /,"plain, too",'\+SUM\(A1\),y$/);
  });

  it('make a report in which text stays text', async () => {
    const { text } = exported(
      selected(await auditOf(['https://a.com/<script>alert(1)</script>?"><img src=x>=\u202e', 'https://a.com/b'], { name: '<b>.txt' })),
      'html',
    );
    assert.doesNotMatch(text, /<script|<img|<b>\.txt|\u202e|href=|url\(/);
    assert.match(text, /&#60;script&#62;alert/);
  });
});

describe('secrets in an audit', () => {
  const TOKEN = 'ghp_0123456789abcdefghijABCDEFGHIJ012345';
  const SECRETS = /hunter2|0123456789abcdefghij|nested42/i;
  const lines = [
    'https://me:hunter2@example.com/a?x=1',
    'https://me:hunter2@example.com/A?x=2',
    'https://me:hunter2@example.com/a/?x=1',
    `https://example.com/${TOKEN}/b?${TOKEN}`,
    `https://example.com/c?password=hunter2&next=${encodeURIComponent('https://u:nested42@b.com/')}`,
    'https://example.com/plain',
    'root:hunter2@db',
  ];
  let audit, selection;
  before(async () => {
    audit = await auditOf(lines);
    selection = searched(audit, { text: '(.*)(.{12})', isRegex: true });
  });
  /** A condition is exact, and stays in the host. */
  const shownOf = (view) => JSON.stringify(view, (key, value) => (key === 'condition' || key === 'of' ? undefined : value));

  it('reach nothing that is made to be looked at', async () => {
    const comparison = finish(audits.compare(audit, await auditOf(lines.slice(1))));
    const shown = [
      rowsOf(selection, ...audits.URL_FIELD_IDS, 'capture:2'),
      finish(audits.summarize(selection, audits.TOPIC_IDS, 100)),
      [...audits.URL_FIELD_IDS, 'capture:1', 'capture:2'].map((field) => finish(audits.countBy(selection, { field }))),
      comparison.readRows(comparison.select(), 0, 100),
      exported(selection, 'html'),
    ];
    for (const view of shown) {
      assert.match(shownOf(view), /••••••/);
      assert.doesNotMatch(shownOf(view), SECRETS);
    }
  });

  it('stay masked inside Base64', async () => {
    const state = Buffer.from('{"password":"hunter2hunter2"}').toString('base64url');
    assert.equal(rowsOf(selected(await auditOf([`https://a.com/?state=${state}`])))[0].text, 'https://a.com/?state=••••••');
  });

  it('are masked in any field, and counted in an export that has the field', async () => {
    const rows = [
      'https://a.com/1,https://r.com/?token=hunter2hunter2,',
      'https://a.com/2,,hunter2hunter2',
      'https://a.com/3,https://r.com/,',
    ];
    const table = await auditOf(['Address,Referrer,api_key', ...rows], { name: 'a.csv' });
    const joined = await auditOf(['https://a.com/1', 'https://a.com/2', 'https://a.com/3'], { options: { joined: [table] } });
    for (const [all, fields] of [
      [selected(table), ['Referrer', 'api_key']],
      [selected(joined), ['a.Referrer', 'a.api_key']],
    ]) {
      const shown = [rowsOf(all, ...fields), fields.map((field) => finish(audits.countBy(all, { field })))];
      assert.doesNotMatch(shownOf(shown), SECRETS);
      assert.deepEqual(
        ['csv', 'jsonl', 'list'].map((format) => exported(all, format).withSecrets),
        [2, 2, 0],
      );
    }
  });

  it('are masked in a report even where they are only possible', async () => {
    const id = '9f3c1a7e5b2d4c6f'.repeat(2);
    const all = selected(
      await auditOf([`https://a.com/${id}/a_b`, `https://a.com/${id}/A_b`, `https://a.com/b?x=${id}`, `https://a.com/b?x=2`]),
    );
    assert.deepEqual([rowsOf(all)[0].text.includes(id), exported(all, 'html').text.includes(id)], [true, false]);
  });

  it('are exact in data, and counted', () => {
    for (const [format, count] of [
      ['list', 5],
      ['csv', 6],
      ['jsonl', 6],
    ]) {
      const { text, withSecrets } = exported(selection, format);
      assert.deepEqual([text.includes(lines[3]), withSecrets], [true, count]);
    }
  });
});
