import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../esbuild.js';
import { root } from './root.mjs';

/** Builds the extension into `folder`, where no other build can change it while an editor runs it. */
export async function stageExtension(folder) {
  for (const name of ['package.json', 'media']) cpSync(join(root, name), join(folder, name), { recursive: true });
  await build({ folder, names: ['extension', 'webviews'] });
  return folder;
}
