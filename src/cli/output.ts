import { type Stats, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Chunks, Exported } from '../core/audit';
import { counted, grouped } from '../core/text/words';
import { UserError } from '../core/user-error';
import { causeOf, print, tell } from './terminal';
import { createFile, replaceFile, type Writer } from './write-file';

export interface OutputOptions {
  readonly out?: string;
  readonly force?: boolean;
}

/** Call it before the work, to fail early. A device or a pipe holds nothing to lose. */
export function checkOverwrite({ out, force }: OutputOptions, isInput?: (stats: Stats) => boolean): void {
  const existing = out === undefined ? undefined : statSync(out, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new UserError(`${out} is a folder. Name a file.`);
  if (!existing?.isFile()) return;
  if (isInput?.(existing)) throw new UserError(`${out} is also an input. Name another file.`);
  if (!force) throw new UserError(`${out} exists. Add --force to replace it.`);
}

async function writeFile(options: OutputOptions & { out: string }, write: Writer): Promise<void> {
  const { out } = options;
  checkOverwrite(options);
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing?.isFile()) return replaceFile(out, existing, write);
  if (!existing) return createFile(out, write, () => checkOverwrite(options));
  const device = await open(out, 'w');
  await write(device).finally(() => device.close());
}

/** To `--out`, or else to standard output. */
export async function emit<Result>(chunks: Iterator<string | Uint8Array, Result>, { out, force }: OutputOptions): Promise<Result> {
  let step = chunks.next();
  const drain = async (write: (chunk: string | Uint8Array) => Promise<void>): Promise<void> => {
    for (; !step.done; step = chunks.next()) await write(step.value);
  };
  if (out === undefined) await drain(print);
  else
    await writeFile({ out, force }, (file) => drain((chunk) => file.writeFile(chunk))).catch((error) =>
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
