// Importing this installs the packages if they are missing. Whatever needs them must be imported afterwards, dynamically.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';

// npm writes this file last, so an interrupted install is repeated.
if (!existsSync(join(root, 'node_modules/.package-lock.json'))) {
  // `npm install --global GIT-URL` passes its flag on to `prepare`, and so to this.
  execSync('npm ci --global=false --include=dev --no-audit --no-fund', { cwd: root, stdio: 'inherit' });
}
