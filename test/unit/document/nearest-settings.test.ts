import assert from 'node:assert/strict';
import { project } from '../cli/support';

describe('settings on the command line', () => {
  const BROKEN = 'See https://example.com/%zz\n';
  const { run } = project({
    '.git/HEAD': '',
    '.vscode/settings.json': '{ "urlLens": { "rules": { "bad-escape": "error" } } }',
    'top.md': BROKEN,
    'quiet/.vscode/settings.json': '{ "urlLens.rules.bad-escape": "off" }',
    'quiet/deep/a.md': BROKEN,
    'other/.vscode/settings.json': '{ "urlLens.ignoreFiles": ["/skip.md"] }',
    'other/skip.md': BROKEN,
    'other/b.md': BROKEN,
  });

  for (const paths of [['.'], ['top.md', 'quiet', 'other'], ['quiet/deep/a.md', 'other/skip.md', 'other/b.md', 'top.md']]) {
    it(`gives each file its nearest, for ${paths.join(' ')}`, () => {
      const findings = [...run(['check', ...paths]).stdout.matchAll(/(\w+\.md):\d+:\d+: (\w+)/g)];
      assert.deepEqual(findings.map(([, file, level]) => `${file} ${level}`).sort(), ['b.md warning', 'top.md error']);
    });
  }
});
