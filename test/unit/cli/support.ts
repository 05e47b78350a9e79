import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/lib/root.mjs';
import { temporaryFolder } from '../../../scripts/lib/temporary.mjs';

let bundle;

/** The real command, bundled once. */
export function commandPath() {
  if (!bundle) {
    const folder = temporaryFolder();
    execFileSync(process.execPath, ['-e', "require('./esbuild.js').build({ folder: process.argv[1], names: ['cli'] })", folder], {
      cwd: root,
    });
    bundle = join(folder, 'dist', 'cli.js');
  }
  return bundle;
}

/** A new folder that holds `files`, and the means to run the command in it. */
export function project(files = {}) {
  const folder = temporaryFolder();
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const run = (args, input = '') =>
    spawnSync(process.execPath, [commandPath(), ...args], { cwd: folder, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return {
    folder,
    path,
    run,
    json: (args, input) => JSON.parse(run([...args, '--format', 'json'], input).stdout),
    read: (name, encoding = 'utf8') => readFileSync(path(name), encoding),
    list: (name = '.') => readdirSync(path(name)).sort(),
  };
}
