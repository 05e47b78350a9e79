// Writes url-lens.vsix.
import './build-release.mjs';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/root.mjs';

const MAX_BYTES = 1_000_000;
const packagePath = join(root, 'url-lens.vsix');

const { createVSIX } = await import('@vscode/vsce');
// With no repository, the README's relative links have nothing to be rewritten to.
await createVSIX({ cwd: root, packagePath, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });

const { size } = statSync(packagePath);
if (size >= MAX_BYTES) throw new Error(`url-lens.vsix has ${size} bytes, and must stay under ${MAX_BYTES}.`);
