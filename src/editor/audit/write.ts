import * as vscode from 'vscode';
import type { Chunks, Exported } from '../../core/audit';
import type { Job } from '../../core/text/job';
import { runInSlices } from '../slices';

const PIECES_PER_SLICE = 16;

function* encode(chunks: Chunks): Job<{ bytes: Uint8Array; exported: Exported }> {
  const encoder = new TextEncoder();
  const pieces: Uint8Array[] = [];
  let step = chunks.next();
  for (; !step.done; step = chunks.next()) {
    pieces.push(encoder.encode(step.value));
    yield 0;
  }
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const [index, piece] of pieces.entries()) {
    bytes.set(piece, offset);
    offset += piece.length;
    if (index % PIECES_PER_SLICE === 0) yield 1;
  }
  return { bytes, exported: step.value };
}

/** Writes beside the target and then renames, so that a full disk leaves an earlier file whole. Undefined if cancelled. */
export async function writeChunks(uri: vscode.Uri, chunks: Chunks, token: vscode.CancellationToken): Promise<Exported | undefined> {
  const encoded = await runInSlices(encode(chunks), token);
  if (!encoded) return undefined;
  const { fs } = vscode.workspace;
  const draft = uri.with({ path: `${uri.path}.${crypto.randomUUID()}.tmp` });
  try {
    await fs.writeFile(draft, encoded.bytes);
    await fs.rename(draft, uri, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
  return encoded.exported;
}
