import assert from 'node:assert/strict';
import { linkSync } from 'node:fs';
import { project } from '../cli/support';

const BROKEN = '<http://example.com:99999/>\n';
const BINARY = Buffer.from([0, 1, 2, 3, 0, 0xff]);

describe('the inputs of a command', () => {
  it('may be patterns, which leave out dependencies', () => {
    const { run } = project({ 'a/b.md': BROKEN, 'a/c.txt': BROKEN, '[id].md': BROKEN, 'node_modules/d.md': BROKEN });
    const named = (pattern) =>
      run(['check', pattern])
        .stdout.match(/^[^:\n]+(?=:1)/gm)
        .map((name) => name.replaceAll('\\', '/'));
    assert.deepEqual(named('**/*.md'), ['[id].md', 'a/b.md']);
    assert.deepEqual(named('[id].md'), ['[id].md']);
    const { status, stderr } = run(['check', '*.html']);
    assert.deepEqual([status, stderr], [2, 'url-lens: No file matches *.html.\n']);
  });

  it('are a folder less what is counted aloud', () => {
    const files = { '.gitignore': '*.log\nout/', 'a.log': '', 'b.log': '', 'out/c.md': BROKEN, 'd.png': BINARY, 'e.png': BINARY };
    const { run } = project({ ...files, 'wide.txt': Buffer.from('some text', 'utf16le') });
    const { status, stderr } = run(['check', '.']);
    assert.equal(status, 0);
    assert.match(stderr, /^Skipped 2 files, such as d\.png: It is a binary file\.\nSkipped wide\.txt: .*\nLeft out 2 files and 1 folder /);
    assert.equal(run(['check', 'd.png']).status, 2);
  });

  it('are never the file to write, by whatever name', () => {
    const urls = 'https://example.com/a\nhttps://example.com/b\n';
    const { run, path, read } = project({ 'in/urls.txt': urls });
    linkSync(path('in/urls.txt'), path('same.txt'));
    assert.match(run(['audit', 'in', '--out', 'same.txt', '--force']).stderr, /same\.txt is also an input/);
    assert.equal(read('same.txt'), urls);
  });
});
