// Writes dist/ as it is shipped: minified, with the licences of what is bundled, and the pages that the Marketplace shows.
import './lib/dependencies.mjs';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { undoLinkToClone } from './lib/global-git-install.mjs';
import { thirdPartyLicenses } from './lib/licenses.mjs';
import { gitRemote, packagedPage } from './lib/packaged-page.mjs';
import { root } from './lib/root.mjs';

const { build } = await import('../esbuild.js');
const dist = join(root, 'dist');

// A file of an earlier build would be packaged too.
rmSync(dist, { recursive: true, force: true });
const metafiles = await build({ minify: true });
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicenses(metafiles));
for (const name of ['README.md', 'CHANGELOG.md']) {
  writeFileSync(join(dist, name), packagedPage(readFileSync(join(root, name), 'utf8'), gitRemote()));
}
undoLinkToClone();
