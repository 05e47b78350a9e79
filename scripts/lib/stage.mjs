import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../esbuild.js';
import { root } from './root.mjs';

/** Builds the extension into `folder`, where no other build can change it while an editor runs it. */
export async function stageExtension(folder, isForWeb = false) {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  // With no `main`, the editor has to choose its web-worker host.
  writeFileSync(join(folder, 'package.json'), JSON.stringify(isForWeb ? { ...manifest, main: undefined } : manifest));
  cpSync(join(root, 'media'), join(folder, 'media'), { recursive: true });
  await build({ folder, names: [isForWeb ? 'web' : 'extension', 'webviews'] });
  return folder;
}
