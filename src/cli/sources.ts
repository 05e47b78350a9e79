import { type Audit, UserError, checkTotal, type ScanRequest, scanAudit, type Source } from '../core/audit';
import { finish } from '../core/text/job';
import { chooseSyntax } from '../core/scan';
import type { Inputs } from './input';
import type { Settings } from './settings';

/** A header in any letter case, a number from 1, or `all`. */
function columnIndex(columns: readonly string[], typed: string, file: string): number {
  const named = columns.findIndex((header) => header.trim().toLowerCase() === typed.trim().toLowerCase());
  if (named >= 0) return named;
  if (typed === 'all') return -1;
  if (/^[1-9]\d*$/.test(typed) && Number(typed) <= columns.length) return Number(typed) - 1;
  throw new UserError(`${file} has no column called ${typed}. It has: ${columns.join(', ')}.`);
}

/** Moves a large buffer's memory to a new object, which the next minor collection frees. The old one would wait for a major one. */
function release({ buffer }: Uint8Array): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength > 2 ** 20) structuredClone(buffer, { transfer: [buffer] });
}

/** Undefined if there was nothing but files that could not be read. */
export async function scanInputs(
  inputs: Inputs,
  paths: readonly string[],
  column: string | undefined,
  request: ScanRequest & { settings: Settings },
): Promise<Audit | undefined> {
  const sources: Source[] = [];
  let length = 0;
  for await (const { name, text, bytes } of inputs.read(paths)) {
    release(bytes);
    checkTotal((length += text.length));
    const columns = column === undefined ? [] : chooseSyntax(text, name).columns;
    const chosen = column === undefined || columns.length === 0 ? undefined : columnIndex(columns, column, name);
    sources.push({ name, text, column: chosen, isIgnored: request.settings.isIgnored(name) });
  }
  if (sources.length === 0 && process.exitCode) return undefined;
  if (column !== undefined && column !== 'all' && sources.every((source) => source.column === undefined))
    throw new UserError('No file has columns to choose from.');
  return finish(scanAudit(sources, request));
}
