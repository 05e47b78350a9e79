import assert from 'node:assert/strict';
import { UserError } from '../../../src/core/user-error';
import { auditOf, countsOf, exported, rowsOf, searched, sortedTexts, textsOf } from './support';

describe('audit search', () => {
  const lines = [
    'file://localhost:4040/abc_file',
    'https://Blog.example.com/caf%C3%A9?q=a+b',
    'https://example.com:81/blog/a.b',
    'not a blog',
  ];
  let audit;
  before(async () => (audit = await auditOf([...lines, ...Array(10).fill('ws://y')])));
  const found = (search) => textsOf(searched(audit, search)).map((text) => lines.indexOf(text));

  it('finds text in the URL or one component', () => {
    assert.deepEqual(found({ text: 'blog' }), [1, 2, 3]);
    assert.deepEqual(found({ text: 'Blog', matchCase: true }), [1]);
    assert.deepEqual(found({ text: 'blog', within: 'path' }), [2]);
    assert.deepEqual(found({ text: '^8', isRegex: true, within: 'port' }), [2]);
    assert.deepEqual(found({ text: 'a.b' }), [2]);
  });

  it('finds text that is encoded', () => {
    assert.deepEqual([found({ text: 'CAFÉ' }), found({ text: 'a b', within: 'query' })], [[1], [1]]);
  });

  it('finds the same rows with a pattern as with its text', () => {
    for (const text of ['café', 'CAFÉ', 'a b', 'caf%C3', 'blog', 'nothing'])
      for (const within of ['url', 'path', 'query'])
        assert.deepEqual(found({ text, within, isRegex: true }), found({ text, within }), text);
  });

  it('captures what is written, where the match is in the decoded text', () => {
    assert.deepEqual(countsOf(searched(audit, { text: '/(caf)(é)', isRegex: true }), 'capture:2'), { '%C3%A9': 1 });
  });

  it('makes columns of capture groups', () => {
    const search = { text: String.raw`(\w+)://([\w\-\.]+)(:(\d+))?`, isRegex: true };
    const selection = searched(audit, search);
    const captures = rowsOf(selection, 'capture:1', 'capture:2', 'capture:3', 'capture:4');
    assert.deepEqual(captures[0].values, ['file', 'localhost', ':4040', '4040']);
    assert.deepEqual(captures[1].values, ['https', 'Blog.example.com', '', '']);
    assert.deepEqual(countsOf(selection, 'capture:1'), { ws: 10, https: 2, file: 1 });
    assert.deepEqual(textsOf(searched(audit, search, { field: 'capture:4', value: '81' })), [lines[2]]);
    assert.deepEqual(sortedTexts(selection, { field: 'capture:4', descending: true }).slice(0, 2), [lines[0], lines[2]]);
    assert.match(exported(selection, 'csv').text, /capture 4\r\n.*,file,localhost,:4040,4040\r\n/);
  });

  it('names a named group', () => {
    assert.deepEqual(searched(audit, { text: '(?<scheme>\\w+):(/)', isRegex: true }).captures, ['scheme', '2']);
  });

  it('ends on a pattern that backtracks without end elsewhere', async () => {
    assert.equal(
      searched(await auditOf([`https://a.com/${'a'.repeat(5000)}!`, 'https://a.com/a', 'https://a.com/b']), {
        text: '(a+)+$',
        isRegex: true,
      }).size,
      1,
    );
  });

  it('reports the URLs that are too long for a pattern', async () => {
    const { size, unsearched } = searched(await auditOf(['https://a.com/b', `https://a.com/${'a'.repeat(100_000)}b`]), {
      text: '.{0,100}b',
      isRegex: true,
    });
    assert.deepEqual([size, unsearched], [1, 1]);
  });

  it('says what is wrong with a pattern', () => {
    for (const [text, message] of [
      ['(a', /missing closing \)/],
      ['a(?=b)', /lookarounds/],
      ['a{999}b{999}c{999}', /too large/],
      ['a'.repeat(1001), /up to 1000/],
    ]) {
      assert.throws(
        () => searched(audit, { text, isRegex: true }),
        (error) => error instanceof UserError && message.test(error.message),
      );
    }
  });
});
