// Writes files so that a failure or an interruption loses nothing.
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { LIMITS } from '../core/limits';
import { UserError } from '../core/user-error';
import { causeOf } from './terminal';

export type Writer = (file: FileHandle) => Promise<void>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a draft beside `path` for `commit` to use. A signal is heard only before or after the commit, and leaves no draft behind. */
async function withDraft(path: string, mode: number, write: Writer, commit: (draft: string) => void): Promise<void> {
  const draft = join(dirname(path), `.url-lens-${crypto.randomUUID()}.tmp`);
  const onSignal = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    const file = await open(draft, 'wx', mode);
    try {
      await write(file);
      await file.sync();
    } finally {
      await file.close();
    }
    commit(draft);
    // Lets a signal that came during the commit reach its handler.
    await new Promise(setImmediate);
  } finally {
    rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** Over the old bytes, so that a full disk can refuse only what the file grows by. */
function copyOver(draft: string, target: number): void {
  const source = openSync(draft, 'r');
  const chunk = Buffer.allocUnsafe(LIMITS.chunkBytes);
  let length = 0;
  try {
    for (let size; (size = readSync(source, chunk)) > 0; length += size) writeFileSync(target, chunk.subarray(0, size));
  } finally {
    closeSync(source);
  }
  ftruncateSync(target, length);
  fsyncSync(target);
}

/**
 * Changes the content alone. Renaming a draft over the file would drop its access list and other attributes, which Node cannot copy.
 * `read` is the file as it was read.
 */
export async function replaceFile(path: string, read: Stats, write: Writer): Promise<void> {
  if (!read.isFile()) throw new UserError('It is not a regular file.');
  if (read.nlink > 1) throw new UserError('It has hard links, which would change with it.');
  if ((read.mode & 0o222) === 0) throw new UserError('It is read-only.');
  accessSync(path, constants.W_OK);
  const real = realpathSync(path);
  await withDraft(real, 0o600, write, (draft) => {
    const { mtimeMs, size } = statSync(real);
    if (mtimeMs !== read.mtimeMs || size !== read.size) throw new UserError('Something else changed it meanwhile.');
    const target = openSync(real, 'r+');
    try {
      copyOver(draft, target);
    } catch (error) {
      const kept = draft.replace(/\.tmp$/, '.new');
      renameSync(draft, kept);
      throw new Error(`Writing broke off. ${causeOf(error)} Its whole new content is in ${kept}.`, { cause: error });
    } finally {
      closeSync(target);
    }
  });
}

/** The file appears whole or not at all. `check` may throw to call it off at the last moment. */
export const createFile = (path: string, write: Writer, check: () => void): Promise<void> =>
  withDraft(path, 0o666, write, (draft) => {
    check();
    renameSync(draft, path);
  });
