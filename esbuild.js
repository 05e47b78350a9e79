// node esbuild.js: bundles the extension, the command line and the webviews into dist/.
const { chmodSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

// A package's ES build can be tree-shaken, and the UMD build of jsonc-parser cannot be bundled at all.
const NODE = { platform: 'node', target: 'node20', mainFields: ['module', 'main'] };
const BROWSER = { platform: 'browser', target: 'es2023' };
const EXTENSION = { entryPoints: ['src/extension.ts'], format: 'cjs', external: ['vscode'] };

const BUNDLES = {
  extension: { ...EXTENSION, ...NODE },
  web: { ...EXTENSION, ...BROWSER, entryNames: '[name].web' },
  cli: { ...NODE, entryPoints: ['src/cli/main.ts'], entryNames: 'cli', banner: { js: '#!/usr/bin/env node' } },
  webviews: {
    ...BROWSER,
    entryPoints: ['src/webview/**/main.tsx'],
    outbase: 'src',
    entryNames: '[dir]',
    assetNames: 'webview/[name]',
    loader: { '.ttf': 'file' },
  },
};

/** Builds the named bundles into `folder`/dist and gives their metafiles. */
async function build({ folder = __dirname, names = Object.keys(BUNDLES), minify = false } = {}) {
  const common = { absWorkingDir: __dirname, outdir: join(folder, 'dist'), bundle: true, minify, sourcemap: !minify, metafile: true };
  const results = await Promise.all(names.map((name) => esbuild.build({ ...common, ...BUNDLES[name] })));
  if (names.includes('cli')) chmodSync(join(common.outdir, 'cli.js'), 0o755);
  return results.map((result) => result.metafile);
}

module.exports = { BROWSER, build, NODE };

// esbuild has already printed the errors.
if (require.main === module) build().catch(() => (process.exitCode = 1));
