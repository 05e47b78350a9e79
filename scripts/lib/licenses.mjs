import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';

function bundledPackages(metafiles) {
  const outputs = metafiles.flatMap((metafile) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map((folder) => join(root, folder));
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled but has no licence file.`);
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
}

/** The licences of every package that esbuild put in a bundle. */
export function thirdPartyLicenses(metafiles) {
  const notices = bundledPackages(metafiles).map(noticeOf);
  return `${['URL Lens bundles the following software.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
