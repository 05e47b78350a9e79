// node scripts/bench.mjs [BENCHMARK]...: prints the tables of docs/performance.md.
// node scripts/bench.mjs inputs FOLDER: only writes the large inputs there, for profiling.
import './lib/dependencies.mjs';
import { execFileSync, execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { inputAt, writeInputs } from '../test/bench/files.mjs';
import { installPeers } from './lib/peers.mjs';
import { root } from './lib/root.mjs';
import { temporaryFolder } from './lib/temporary.mjs';

const names = process.argv.slice(2);
if (names[0] === 'inputs') {
  writeInputs(names[1] ?? join(root, 'out/bench'));
  process.exit();
}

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
const onCommandLine = async (name, job, more) =>
  (await import(`../test/bench/${name}.mjs`))[job]({ cli: join(folder, 'dist/cli.js'), input: (file) => inputAt(folder, file), ...more });

async function inEditor(part) {
  execSync('npm run package', { cwd: root, stdio: 'ignore' });
  await (await import('../test/bench/editor.mjs')).waits(part, { vsix: join(root, 'url-lens.vsix'), inHost: bundle('in-host') });
}

const BENCHMARKS = {
  parse: () => inOwnProcess('core', 'parse'),
  find: () => inOwnProcess('core', 'find'),
  normalize: () => inOwnProcess('core', 'normalize'),
  list: () => onCommandLine('audit', 'list', { peerAudit: bundle('peer-audit') }),
  log: () => onCommandLine('audit', 'log'),
  site: () => onCommandLine('audit', 'site'),
  check: () => onCommandLine('documents', 'check'),
  edit: () => onCommandLine('documents', 'edit'),
  growth: () => onCommandLine('growth', 'growth'),
  hostile: () => inOwnProcess('hostile', 'hostile'),
  conformance: () => inOwnProcess('conformance', 'conformance'),
  typing: () => inEditor('typing'),
  panel: () => inEditor('panel'),
};

const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`There is no benchmark ${unknown}. Name any of: ${Object.keys(BENCHMARKS).join(', ')}.`);
console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
