// node esbuild.js: bundles the extension, the command line and the webviews into dist/.
const { chmodSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

// A package's ES build can be tree-shaken, and the UMD build of jsonc-parser cannot be bundled at all.
const NODE = { platform: 'node', target: 'node20', mainFields: ['module', 'main'] };
const BROWSER = { platform: 'browser', target: 'es2023' };

// Otherwise every module that imports the editor's API makes its own copy of some hundred properties, at activation.
const API_ONCE = {
  name: 'api-once',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    onLoad({ filter: /./, namespace: 'api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};
const EXTENSION = { entryPoints: ['src/extension.ts'], format: 'cjs', plugins: [API_ONCE] };

// Node compiles all of a file before it runs any, so each lazily loaded library gets a file of its own. A web extension must be one file.
const LIBRARIES = [...readFileSync(join(__dirname, 'src/core/libraries.ts'), 'utf8').matchAll(/require\('(.+?)'\)/g)].map(
  (match) => match[1],
);
const fileOf = (library) => `lib/${library.split('/')[0]}`;
const APART = {
  name: 'libraries-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      kind === 'require-call' && LIBRARIES.includes(path) ? { path: `./${fileOf(path)}.js`, external: true } : undefined,
    ),
};

// What the two extension hosts do differently is in twin files, `x.web.ts` and `x.node.ts`. The sources import the first.
const NODE_TWINS = {
  name: 'node-twins',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\..*\.web$/ }, ({ path, resolveDir }) => ({ path: join(resolveDir, path.replace(/web$/, 'node.ts')) })),
};

// The web extension is also its own worker, which has no `module`. A second file would carry every library again.
const WEB_ENTRY = "if (typeof module === 'object') module.exports = require('./src/extension'); else require('./src/worker/main.web');";

const BUNDLES = {
  extension: { ...EXTENSION, ...NODE, plugins: [API_ONCE, APART, NODE_TWINS] },
  worker: { ...NODE, plugins: [APART], entryPoints: ['src/worker/main.node.ts'], entryNames: 'worker' },
  libraries: { ...NODE, entryPoints: LIBRARIES.map((library) => ({ in: library, out: fileOf(library) })) },
  web: { ...EXTENSION, ...BROWSER, entryPoints: [], stdin: { contents: WEB_ENTRY, resolveDir: __dirname }, entryNames: 'extension.web' },
  cli: { ...NODE, plugins: [APART], entryPoints: ['src/cli/main.ts'], entryNames: 'cli', banner: { js: '#!/usr/bin/env node' } },
  commands: { ...NODE, plugins: [APART], entryPoints: ['src/cli/entries/*.ts'], entryNames: 'cli.[name]' },
  webviews: {
    ...BROWSER,
    entryPoints: ['src/webview/**/main.tsx'],
    outbase: 'src',
    entryNames: '[dir]',
    assetNames: 'webview/[name]',
    loader: { '.ttf': 'file' },
  },
};

/** What a bundle loads as it runs, and so is built with it. */
const LOADS = { extension: ['libraries', 'worker'], cli: ['libraries', 'commands'] };

/** Builds the named bundles into `folder`/dist and gives their metafiles. */
async function build({ folder = __dirname, names = Object.keys(BUNDLES), minify = false } = {}) {
  const common = { absWorkingDir: __dirname, outdir: join(folder, 'dist'), bundle: true, minify, sourcemap: !minify, metafile: true };
  const needed = new Set(names.flatMap((name) => [name, ...(LOADS[name] ?? [])]));
  const results = await Promise.all([...needed].map((name) => esbuild.build({ ...common, ...BUNDLES[name] })));
  if (names.includes('cli')) chmodSync(join(common.outdir, 'cli.js'), 0o755);
  return results.map((result) => result.metafile);
}

module.exports = { BROWSER, build, NODE };

// esbuild has already printed the errors.
if (require.main === module) build().catch(() => (process.exitCode = 1));
