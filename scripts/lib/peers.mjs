import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';

/** The programs that URL Lens is measured and compared against. */
export function installPeers() {
  const cwd = join(root, 'test/bench');
  if (!existsSync(join(cwd, 'node_modules/.package-lock.json'))) execSync('npm ci --no-audit --no-fund', { cwd, stdio: 'inherit' });
}
