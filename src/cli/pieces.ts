// Node's part in reading a file a piece at a time.
import { closeSync, openSync, readSync } from 'node:fs';
import type { GunzipStream } from '../core/files/stream';

const PIECE_BYTES = 2 ** 18;

export const gunzip: GunzipStream = async function* (packed) {
  const [{ pipeline }, { createGunzip }] = await Promise.all([import('node:stream'), import('node:zlib')]);
  // An error also ends the loop over the last stream.
  yield* pipeline(packed, createGunzip({ chunkSize: PIECE_BYTES }), () => undefined);
};

/** Each piece is in the same buffer. */
export function* piecesOf(path: string, length = PIECE_BYTES): Generator<Buffer, void, void> {
  const file = openSync(path, 'r');
  const piece = Buffer.allocUnsafe(length);
  try {
    for (let size; (size = readSync(file, piece)) > 0;) yield piece.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
