import assert from 'node:assert/strict';
import { parseLoose } from '../../../src/core/url/loose';

describe('parseLoose', () => {
  for (const [text, form, host] of [
    ['https://example.com/a', 'standard', 'example.com'],
    ['example.com/a', 'schemeless', 'example.com'],
    ['my_host.example.com.:8080?a=1', 'schemeless', 'my_host.example.com.'],
    ['//cdn.example.com/a.js', 'schemeless', 'cdn.example.com'],
    ['localhost:3000', 'schemeless', 'localhost'],
    ['web:8080/a', 'schemeless', 'web'],
    ['[::1]:8080/a', 'schemeless', '[::1]'],
    ['ann:secret@example.com', 'schemeless', 'example.com'],
    ['mailto:ann@example.com', 'standard', ''],
    ['jdbc:mysql://db/app', 'jdbc', 'db'],
    ['/a?b=1', 'target', ''],
    ['page.php?a=1', 'target', ''],
    ['${BASE}/a', 'target', ''],
    ['word', 'standard', ''],
  ]) {
    it(`reads ${text} as ${form}`, () => {
      const url = parseLoose(text);
      assert.deepEqual([url.form, url.hostname], [form, host]);
    });
  }

  it('takes what could be a host for a path where there is a base', () => {
    assert.equal(parseLoose('notes.md', 'https://a.example/b/').href, 'https://a.example/b/notes.md');
  });
});
