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

/** A new folder that lasts as long as this process. */
export function temporaryFolder(parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = realpathSync(mkdtempSync(join(parent, 'url-lens-')));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
