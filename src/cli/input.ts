import { closeSync, createReadStream, existsSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { createGunzip } from 'node:zlib';
import {
  UserError,
  checkSize,
  checkText,
  decode,
  type Decoded,
  encodingNamed,
  type FolderReader,
  gather,
  isGzip,
  NotTextError,
  textBytes,
  walk,
} from '../core/audit';
import { causeOf, fail, tell } from './terminal';

export const STANDARD_INPUT = '-';

export interface InputOptions {
  readonly encoding: string;
  readonly stdinName: string;
}

export interface Input extends Decoded {
  /** As the user would type it. */
  readonly name: string;
  /** As stored, so still compressed if it was. */
  readonly bytes: Uint8Array;
  /** Unset for standard input. */
  readonly stats: Stats | undefined;
}

export interface Skipped {
  readonly file: string;
  readonly reason: string;
}

/** The folder itself, and then those above it up to the top of its repository or else of the disk. */
export function* foldersAbove(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    yield folder;
    if (existsSync(join(folder, '.git')) || dirname(folder) === folder) return;
  }
}

function readerAt(root: string): FolderReader {
  return {
    list: async (folder) =>
      (await readdir(join(root, folder), { withFileTypes: true })).map((entry) => {
        return { name: entry.name, kind: entry.isDirectory() ? 'folder' : entry.isFile() ? 'file' : 'other' };
      }),
    readText: (path) => readFile(join(root, path), 'utf8').catch(() => undefined),
  };
}

/** Reads files, folders and standard input, and names on standard error what it cannot read. */
export class Inputs {
  readonly skipped: Skipped[] = [];
  private readonly encoding: string;
  private readonly seen = new Set<string>();

  /** `isLeftOut` says which files need not be read at all. */
  constructor(
    private readonly options: InputOptions,
    private readonly isLeftOut: (name: string) => boolean = () => false,
  ) {
    this.encoding = encodingNamed(options.encoding);
  }

  async *read(paths: readonly string[]): AsyncGenerator<Input> {
    if (paths.length === 0 && process.stdin.isTTY) throw new UserError('Name a file or a folder, or pipe text in.');
    for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
      const isFolder = path !== STANDARD_INPUT && existsSync(path) && statSync(path).isDirectory();
      yield* isFolder ? this.readFolder(path) : this.readFile(path, true);
    }
  }

  private async *readFolder(folder: string): AsyncGenerator<Input> {
    const top = [...foldersAbove(folder)].at(-1) ?? folder;
    const root = existsSync(join(top, '.git')) ? top : folder;
    const start = relative(root, folder).replaceAll(sep, '/');
    for await (const { path, skipped } of walk(readerAt(root), start)) {
      const name = join(folder, path.slice(start.length));
      if (!skipped) yield* this.readFile(name === STANDARD_INPUT ? `.${sep}${name}` : name, false);
      else if (!this.isLeftOut(name)) this.skip(name, skipped);
    }
  }

  /** A binary file is a failure only if it was asked for by name. */
  private async *readFile(path: string, isNamed: boolean): AsyncGenerator<Input> {
    const isPiped = path === STANDARD_INPUT;
    const name = isPiped ? this.options.stdinName : path;
    if (this.seen.has(resolve(path)) || (!isPiped && this.isLeftOut(name))) return;
    this.seen.add(resolve(path));
    let input: Input;
    try {
      const { bytes, stats } = isPiped ? { bytes: await gather(process.stdin), stats: undefined } : await this.bytesOf(path);
      const unpacked = await textBytes(bytes, name, this.encoding, (packed) => createGunzip({ chunkSize: 2 ** 20 }).end(packed));
      input = { name, bytes, stats, ...decode(unpacked, this.encoding, 'Name its encoding, as in --encoding windows-1252.') };
    } catch (error) {
      if (error instanceof NotTextError && !isNamed) return this.skip(name, error.message);
      this.skipped.push({ file: name, reason: causeOf(error) });
      return fail(error, name);
    }
    yield input;
  }

  private async bytesOf(path: string): Promise<{ bytes: Uint8Array; stats: Stats }> {
    const stats = statSync(path);
    if (!stats.isFile()) return { bytes: await gather(createReadStream(path)), stats };
    const file = openSync(path, 'r');
    try {
      // A large binary is told by its start, and never read.
      const start = Buffer.alloc(Math.min(stats.size, 8192));
      readSync(file, start, 0, start.length, 0);
      if (!isGzip(start)) checkText(start, path, this.encoding);
      checkSize(stats.size);
      return { bytes: start.length === stats.size && stats.size > 0 ? start : readFileSync(file), stats };
    } finally {
      closeSync(file);
    }
  }

  private skip(file: string, reason: string): void {
    this.skipped.push({ file, reason });
    tell(`Skipped ${file}: ${reason}`);
  }
}
