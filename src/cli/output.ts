import { constants, realpathSync, renameSync, rmSync, type Stats, statSync } from 'node:fs';
import { access, type FileHandle, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError, type Chunks, type Exported } from '../core/audit';
import { counted, grouped } from '../core/text/words';
import { causeOf, print, tell } from './terminal';

export interface OutputOptions {
  readonly out?: string;
  readonly force?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes a file beside `path`, for `commit` to put in its place. Whatever fails or interrupts, none is left behind. */
async function writeBeside(
  path: string,
  like: Stats | undefined,
  write: (file: FileHandle) => Promise<void>,
  commit: (written: string) => void,
): Promise<void> {
  const temporary = join(dirname(path), `.url-lens-${crypto.randomUUID()}.tmp`);
  const onSignal = (signal: NodeJS.Signals): void => {
    rmSync(temporary, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    const file = await open(temporary, 'wx', like ? 0o600 : 0o666);
    try {
      await write(file);
      if (like) await file.chown(like.uid, like.gid);
      if (like) await file.chmod(like.mode & 0o7777);
      await file.sync();
    } finally {
      await file.close();
    }
    commit(temporary);
  } finally {
    rmSync(temporary, { force: true });
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}

/** All at once or not at all, through any symbolic link, keeping the mode and the owner. `read` is the file as it was read. */
export async function replaceFile(path: string, read: Stats, write: (file: FileHandle) => Promise<void>): Promise<void> {
  if (!read.isFile()) throw new UserError('It is not a regular file.');
  if (read.nlink > 1) throw new UserError('It has hard links, which replacing it would cut.');
  if ((read.mode & 0o222) === 0) throw new UserError('It is read-only.');
  await access(path, constants.W_OK);
  const target = realpathSync(path);
  await writeBeside(target, read, write, (written) => {
    const { mtimeMs, size } = statSync(target);
    if (mtimeMs !== read.mtimeMs || size !== read.size) throw new UserError('Something else changed it meanwhile.');
    renameSync(written, target);
  });
}

/** Call it before the work, to fail early. A device or a pipe holds nothing to lose. */
export function checkOverwrite({ out, force }: OutputOptions, inputs: readonly string[] = []): void {
  const existing = out === undefined ? undefined : statSync(out, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new UserError(`${out} is a folder. Name a file.`);
  if (!existing?.isFile()) return;
  const isSame = (other: Stats | undefined): boolean => other?.ino === existing.ino && other.dev === existing.dev;
  if (inputs.some((input) => isSame(statSync(input, { throwIfNoEntry: false }))))
    throw new UserError(`${out} is also an input. Name another file.`);
  if (!force) throw new UserError(`${out} exists. Add --force to replace it.`);
}

async function writeFile(options: OutputOptions & { out: string }, write: (file: FileHandle) => Promise<void>): Promise<void> {
  const { out } = options;
  checkOverwrite(options);
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing?.isFile()) return replaceFile(out, existing, write);
  if (!existing) {
    return writeBeside(out, undefined, write, (written) => {
      checkOverwrite(options);
      renameSync(written, out);
    });
  }
  const device = await open(out, 'w');
  await write(device).finally(() => device.close());
}

/** To `--out`, or else to standard output. */
export async function emit<Result>(chunks: Iterator<string, Result>, { out, force }: OutputOptions): Promise<Result> {
  let step = chunks.next();
  const drain = async (write: (text: string) => Promise<void>): Promise<void> => {
    for (; !step.done; step = chunks.next()) await write(step.value);
  };
  if (out === undefined) await drain(print);
  else
    await writeFile({ out, force }, (file) => drain((text) => file.writeFile(text))).catch((error) =>
      Promise.reject(new UserError(`${out}: ${causeOf(error)}`)),
    );
  return step.value as Result;
}

export async function emitText(text: string, options: OutputOptions): Promise<void> {
  await emit([text].values(), options);
}

/** Also says what the reader of an exact export should know. */
export async function emitExport(chunks: Chunks, options: OutputOptions): Promise<void> {
  const { withSecrets, leftOut }: Exported = await emit(chunks, options);
  const where = options.out ?? 'The output';
  if (withSecrets > 0) tell(`${where} has ${counted(withSecrets, 'URL')} with a password or token, not masked.`);
  if (leftOut > 0) tell(`${where} leaves out unreadable entries: ${grouped(leftOut)}. See them with --group unreadable.`);
}
