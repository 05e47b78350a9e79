// Desktop VS Code is stood in for by a script. That tests our side of the launch, and nothing of the editor.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { root } from '../../../scripts/lib/root.mjs';
import { project } from '../cli/support';

function runWithDesktop(body) {
  const { path, read } = project({
    'VS Code/bin/code': '',
    'VS Code/code': `#!${process.execPath}
      const report = (message) => console.log('\\x1b[90m[main]\\x1b[0m url-lens-test:' + JSON.stringify([message]) + ':end');
      require('node:fs').writeFileSync(__dirname + '/started.json', JSON.stringify({ args: process.argv.slice(2), env: process.env }));
      ${body}`,
  });
  chmodSync(path('VS Code/code'), 0o755);
  const env = { HOME: path('.'), PATH: path('VS Code/bin'), DISPLAY: ':0', ELECTRON_RUN_AS_NODE: '1' };
  const args = ['scripts/test.mjs', 'integration', 'web', 'browser'];
  return { ...spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' }), started: JSON.parse(read('VS Code/started.json')) };
}

(process.platform === 'win32' ? describe.skip : describe)('the test runner, with desktop VS Code and no code-server', () => {
  it('runs the integration suite there, and names what it skipped', () => {
    const { status, stdout, started } = runWithDesktop("report({ passed: 3, failed: 0, skipped: ['a test'] });");
    const skipped = ['integration: a test', 'the web suite, which needs code-server', 'the browser suite, which needs code-server'];
    assert.equal(stdout.slice(stdout.indexOf('Skipped:')), `Skipped:\n  ${skipped.join('\n  ')}\n3 passed, 0 failed\n`);
    assert.equal(status, 0);
    assert.match(started.args.join(' '), /--user-data-dir .* --extensionTestsPath=.* --extensionDevelopmentPath=/);
    assert.equal(started.env.ELECTRON_RUN_AS_NODE, undefined);
  });

  it('fails when the editor ends with no result, and shows its log', () => {
    const { status, stderr } = runWithDesktop("console.log('No display.');");
    assert.match(stderr, /closed before the tests had finished[^]*No display\./);
    assert.equal(status, 1);
  });
});
