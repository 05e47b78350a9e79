import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import JSZip from 'jszip';
import { build } from '../../esbuild.js';
import { root } from './root.mjs';

async function unpack(vsix, folder) {
  const zip = await JSZip.loadAsync(readFileSync(vsix));
  for (const file of zip.file(/^extension\//)) {
    const path = join(folder, file.name.slice('extension/'.length));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await file.async('nodebuffer'));
  }
}

async function buildInto(folder, isForWeb) {
  for (const name of ['package.json', 'media']) cpSync(join(root, name), join(folder, name), { recursive: true });
  await build({ folder, names: [isForWeb ? 'web' : 'extension', 'webviews'] });
}

/** Puts the extension into `folder`, where no build can change it while an editor runs it. It is the package `vsix`, or else the sources. */
export async function stageExtension(folder, isForWeb = false, vsix = process.env.URL_LENS_VSIX) {
  await (vsix ? unpack(vsix, folder) : buildInto(folder, isForWeb));
  const manifest = join(folder, 'package.json');
  // With no `main`, the editor has to choose its web-worker host.
  if (isForWeb) writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), main: undefined }));
  return folder;
}
