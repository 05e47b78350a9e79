// From a file as it is stored to its text in UTF-8, a piece at a time.
import { UserError } from '../user-error';
import { beginsWithZeros, checkText, encodingOfMark, isGzip, joined, SNIFFED_BYTES } from './bytes';
import { Decoder, UTF8_ENCODER } from './utf8';

/** A piece is the reader's only until it asks for the next, so a host may fill one buffer again and again. */
export type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Such as a pipe through `new DecompressionStream('gzip')`. The pieces that it is given are its own to keep. */
export type GunzipStream = (packed: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

export interface TextStream {
  /** UTF-8 with no byte order mark. What could not be decoded is still invalid, or has become U+FFFD. */
  readonly pieces: Pieces;
  /** What the file was read as. */
  readonly encoding: string;
}

async function* mapped(pieces: Pieces, change: (piece: Uint8Array) => Uint8Array): AsyncGenerator<Uint8Array, void, void> {
  for await (const piece of pieces) yield change(piece);
}

/** A copy of the first `length` bytes or more, and all the pieces again. */
export async function peek(pieces: Pieces, length: number): Promise<{ head: Uint8Array; all: AsyncGenerator<Uint8Array, void, void> }> {
  const rest = mapped(pieces, (piece) => piece);
  const first: Uint8Array[] = [];
  for (let size = 0; size < length;) {
    const { done, value } = await rest.next();
    if (done) break;
    first.push(new Uint8Array(value));
    size += value.length;
  }
  const head = joined(first);
  async function* all(): AsyncGenerator<Uint8Array, void, void> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all() };
}

export async function* unpacked(packed: Pieces, gunzip: GunzipStream): AsyncGenerator<Uint8Array, void, void> {
  try {
    yield* gunzip(mapped(packed, (piece) => new Uint8Array(piece)));
  } catch {
    throw new UserError('It is a damaged or incomplete gzip file. Download or compress it again.');
  }
}

async function* transcoded(pieces: Pieces, encoding: string): AsyncGenerator<Uint8Array, void, void> {
  const decoder = new Decoder(encoding);
  for await (const piece of pieces) yield UTF8_ENCODER.encode(decoder.decode(piece, { stream: true }));
  yield UTF8_ENCODER.encode(decoder.decode());
}

/** A log that was emptied while its server wrote on begins with as many zeros as it had bytes. */
async function* afterZeros(pieces: Pieces): AsyncGenerator<Uint8Array, void, void> {
  let hasBegun = false;
  for await (const piece of pieces) {
    const start: number = hasBegun ? 0 : piece.findIndex((byte) => byte !== 0);
    hasBegun = start >= 0;
    if (hasBegun) yield piece.subarray(start);
  }
}

/** Throws a `UserError` that says why a file is no text. A byte order mark overrules the `stated` encoding. */
export async function openText(stored: Pieces, name: string, stated: string, gunzip: GunzipStream): Promise<TextStream> {
  const packed = await peek(stored, SNIFFED_BYTES);
  const plain = isGzip(packed.head) ? await peek(unpacked(packed.all, gunzip), SNIFFED_BYTES) : packed;
  const { head, all } = beginsWithZeros(plain.head) ? await peek(afterZeros(plain.all), SNIFFED_BYTES) : plain;
  checkText(head, name, stated);
  const marked = encodingOfMark(head);
  const encoding = marked ?? stated;
  if (encoding !== 'utf-8') return { encoding, pieces: transcoded(all, encoding) };
  return { encoding, pieces: marked ? mapped(all, (piece) => (piece === head ? head.subarray(3) : piece)) : all };
}
