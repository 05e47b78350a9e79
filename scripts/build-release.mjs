// Writes dist/ as it is shipped: minified, with the licences of what is bundled.
import './lib/dependencies.mjs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { thirdPartyLicenses } from './lib/licenses.mjs';
import { root } from './lib/root.mjs';

const { build } = await import('../esbuild.js');
writeFileSync(join(root, 'dist/THIRD-PARTY-LICENSES.txt'), thirdPartyLicenses(await build({ minify: true })));
