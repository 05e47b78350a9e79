import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups = [];
process.on('exit', () => cleanups.reverse().forEach((cleanup) => cleanup()));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

/** Runs `cleanup` however this process ends, the latest first. */
export function atExit(cleanup) {
  cleanups.push(cleanup);
}

/** Windows keeps a file that an editor still has open, which is no reason to fail. */
function remove(folder) {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    console.warn(`${folder} is left behind: ${error.message}`);
  }
}

/** A new folder that lasts as long as this process. */
export function temporaryFolder(parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  // The native call also spells out a short Windows name, such as RUNNER~1.
  const folder = realpathSync.native(mkdtempSync(join(parent, 'url-lens-')));
  atExit(() => remove(folder));
  return folder;
}
