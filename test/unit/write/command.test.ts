import assert from 'node:assert/strict';
import { project } from '../cli/support';

describe('url-lens rewrite', () => {
  const FILES = {
    'docs/a.md': '[a](https://old.example/a)\r\n',
    'b.json': '{"u":"https:\\/\\/old.example\\/b"}',
    'access.log': 'got https://old.example/c\n',
  };

  it('moves a host across a folder, and counts aloud what stays', () => {
    const { run, read } = project(FILES);
    const { status, stderr } = run(['rewrite', '.', '--from', 'old.example', '--to', 'new.example']);
    assert.equal(status, 0);
    assert.match(stderr, /Rewrote 2 URLs in 2 files\.\nLeft alone: 1 URL in a log or other record\./);
    assert.deepEqual(
      Object.keys(FILES).map((name) => read(name)),
      Object.entries(FILES).map(([name, text]) => (name.endsWith('.log') ? text : text.replace('old.', 'new.'))),
    );
  });

  it('changes nothing with --diff', () => {
    const { run, read } = project(FILES);
    assert.match(run(['rewrite', 'docs', '--from', 'old.example', '--to', 'new.example', '--diff']).stdout, /^\+.*new\.example\/a/m);
    assert.equal(read('docs/a.md'), FILES['docs/a.md']);
  });

  it('names the place and the cause of a refusal', () => {
    const { run } = project({ 'ci.yml': 'a: 1\ntip: curl https://a.example/?a=1\n' });
    assert.match(run(['rewrite', 'ci.yml', '--set-parameter', 'b=2']).stderr, /^ci\.yml:2:11: Not rewritten\. “&” .* quotes first\.$/m);
  });

  it('follows a map, and changes nothing without one', () => {
    const map = 'from,to\nhttps://old.example/a,https://new.example/z\n';
    const { run, read } = project({ ...FILES, 'map.csv': map });
    assert.equal(run(['rewrite', '.', '--map', 'none.csv']).status, 2);
    assert.equal(run(['rewrite', '.', '--map', 'map.csv']).status, 0);
    assert.deepEqual([read('docs/a.md'), read('map.csv')], ['[a](https://new.example/z)\r\n', map]);
  });
});
