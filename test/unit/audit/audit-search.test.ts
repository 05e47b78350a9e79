import assert from 'node:assert/strict';
import { UserError } from '../../../src/core/audit';
import { auditOf, countsOf, exported, rowsOf, searched, sortedTexts, textsOf } from './support';

describe('audit search', () => {
  const lines = [
    'file://localhost:4040/abc_file',
    'https://Blog.example.com/caf%C3%A9?q=a+b',
    'https://example.com:81/blog/a.b',
    'not a blog',
  ];
  const audit = auditOf([...lines, ...Array(10).fill('ws://y')]);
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

  it('makes columns of capture groups', () => {
    const search = { text: String.raw`(\w+)://([\w\-\.]+)(:(\d+))?`, isRegex: true };
    const selection = searched(audit, search);
    assert.deepEqual(rowsOf(selection)[0].url.captures, ['file', 'localhost', ':4040', '4040']);
    assert.deepEqual(rowsOf(selection)[1].url.captures, ['https', 'Blog.example.com', null, null]);
    assert.deepEqual(countsOf(selection, 'capture', 1), { ws: 10, https: 2, file: 1 });
    assert.deepEqual(textsOf(searched(audit, search, { facet: 'capture', of: 4, value: '81' })), [lines[2]]);
    assert.deepEqual(sortedTexts(selection, { by: 'capture', of: 4, descending: true }).slice(0, 2), [lines[0], lines[2]]);
    assert.match(exported(selection, 'csv').text, /capture 4\r\n.*,file,localhost,:4040,4040\r\n/);
  });

  it('names a named group', () => {
    assert.deepEqual(searched(audit, { text: '(?<scheme>\\w+):(/)', isRegex: true }).captures, ['scheme', '2']);
  });

  it('ends on a pattern that backtracks without end elsewhere', () => {
    assert.equal(
      searched(auditOf([`https://a.com/${'a'.repeat(5000)}!`, 'https://a.com/a', 'https://a.com/b']), { text: '(a+)+$', isRegex: true })
        .size,
      1,
    );
  });

  it('reports the URLs that are too long for a pattern', () => {
    const { size, unsearched } = searched(auditOf(['https://a.com/b', `https://a.com/${'a'.repeat(100_000)}b`]), {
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
