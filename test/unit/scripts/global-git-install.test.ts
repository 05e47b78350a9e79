import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { project } from '../cli/support';

const LIBRARY = ['global-git-install', 'root'].map((name) => `scripts/lib/${name}.mjs`);

describe('a global install from a git URL', () => {
  // With a small package that is built the same way, since ours would need the registry.
  it('leaves a command that runs', function () {
    if (process.platform === 'win32' || spawnSync('git', ['--version']).error) this.skip();
    const { folder, path } = project({
      ...Object.fromEntries(LIBRARY.map((name) => [name, readFileSync(name)])),
      'package.json': JSON.stringify({ name: 'small', version: '1.0.0', bin: 'cli.js', scripts: { prepare: 'node build.mjs' } }),
      'build.mjs': `import { writeFileSync } from 'node:fs';
        import { undoLinkToClone } from './${LIBRARY[0]}';
        writeFileSync('cli.js', '#!/usr/bin/env node\\nconsole.log("It runs.")');
        undoLinkToClone();`,
    });
    const run = (command) => execSync(command, { cwd: folder, stdio: 'pipe' });
    run('git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -q --no-gpg-sign -m test');
    run(`npm install --global --offline --no-audit --cache "${path('cache')}" --prefix "${path('prefix')}" "git+file://${folder}"`);
    assert.equal(execFileSync(path('prefix/bin/small'), { encoding: 'utf8' }), 'It runs.\n');
  });
});
