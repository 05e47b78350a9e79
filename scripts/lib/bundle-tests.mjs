import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import esbuild from 'esbuild';
import { BROWSER, NODE } from '../../esbuild.js';
import { root } from './root.mjs';
import { temporaryFolder } from './temporary.mjs';

/** The suite's test files whose path holds `part`. */
export function testFiles(suite, part) {
  return readdirSync(join(root, 'test'), { recursive: true })
    .map((path) => `test/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.startsWith(`test/${suite}/`) && path.endsWith('.test.ts') && path.includes(part))
    .sort();
}

const FOR_NODE = { ...NODE, external: ['vscode', 'mocha', 'esbuild', 'playwright-core'] };
const FOR_WEB = {
  ...BROWSER,
  format: 'cjs',
  external: ['vscode'],
  alias: { mocha: './test/support/web-mocha.mjs', 'node:assert/strict': './test/support/web-assert.mjs' },
};

/** Bundles `entry`, in which the module `test-files` stands for `files`. Every run has its own folder, so runs can overlap. */
export async function bundleTests(files, entry = 'test-files', isForWeb = false) {
  const outfile = join(temporaryFolder(join(root, 'out')), isForWeb ? 'tests.js' : 'tests.cjs');
  const contents = files.map((file) => `import './${file}';`).join('\n');
  const plugin = {
    name: 'test-files',
    setup(build) {
      build.onResolve({ filter: /^test-files$/ }, ({ path }) => ({ path, namespace: 'tests' }));
      build.onLoad({ filter: /./, namespace: 'tests' }, () => ({ contents, resolveDir: root }));
      // Scripts run as they are, and share their state with the runner.
      build.onResolve({ filter: /^\..*\.mjs$/ }, ({ path, resolveDir, importer }) =>
        isForWeb || importer.includes('node_modules') ? undefined : { path: resolve(resolveDir, path), external: true },
      );
    },
  };
  await esbuild.build({
    ...(isForWeb ? FOR_WEB : FOR_NODE),
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    sourcemap: true,
    plugins: [plugin],
  });
  return outfile;
}
