// Writes url-lens.vsix. vsce takes its options from package.json, builds through `vscode:prepublish`, and refuses a relative link.
import './lib/dependencies.mjs';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/root.mjs';

const MAX_BYTES = 1_500_000;
const packagePath = join(root, 'url-lens.vsix');

const { createVSIX } = await import('@vscode/vsce');
await createVSIX({ cwd: root, packagePath, useYarn: false });

const { size } = statSync(packagePath);
if (size >= MAX_BYTES) {
  rmSync(packagePath);
  throw new Error(`url-lens.vsix would have ${size} bytes, and must stay under ${MAX_BYTES}.`);
}
