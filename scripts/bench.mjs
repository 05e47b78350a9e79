// node scripts/bench.mjs [parse|find|normalize|audit|growth|hostile|conformance|editor]...: prints the tables of docs/performance.md.
import './lib/dependencies.mjs';
import { execFileSync, execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { installPeers } from './lib/peers.mjs';
import { root } from './lib/root.mjs';
import { temporaryFolder } from './lib/temporary.mjs';

const esbuild = await import('esbuild');
const { build, NODE } = await import('../esbuild.js');

installPeers();
const folder = temporaryFolder();
await build({ folder, names: ['cli'], minify: true });

function bundle(name) {
  const outfile = join(folder, `${name}.cjs`);
  esbuild.buildSync({ ...NODE, entryPoints: [join(root, 'test/bench', `${name}.mjs`)], outfile, bundle: true, external: ['vscode'] });
  return outfile;
}

// So that one benchmark's heap does not slow the next.
const inOwnProcess = (name, job) =>
  execFileSync(process.execPath, ['-e', `require(process.argv[1]).${job}()`, bundle(name)], { stdio: 'inherit' });
const commandLine = () => import('../test/bench/command-line.mjs');
const cli = join(folder, 'dist/cli.js');

const BENCHMARKS = {
  parse: () => inOwnProcess('core', 'parse'),
  find: () => inOwnProcess('core', 'find'),
  normalize: () => inOwnProcess('core', 'normalize'),
  audit: async () => (await commandLine()).audit({ folder, cli, peerAudit: bundle('peer-audit') }),
  growth: async () => (await commandLine()).growth({ folder, cli }),
  hostile: () => inOwnProcess('hostile', 'hostile'),
  conformance: () => inOwnProcess('conformance', 'conformance'),
  async editor() {
    execSync('npm run package', { cwd: root, stdio: 'ignore' });
    await (await import('../test/bench/editor.mjs')).waits({ vsix: join(root, 'url-lens.vsix'), inHost: bundle('in-host') });
  },
};

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
