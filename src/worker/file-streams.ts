// The text of a file as a stream, from the disk where the worker can reach it, and otherwise through the extension host.
import { Char } from '../core/text/char';
import { checkSize, gather } from '../core/files/bytes';
import { encodingNamed } from '../core/files/encoding';
import { type GunzipStream, openText, type Pieces, type TextStream } from '../core/files/stream';
import { textOf, UTF8_ENCODER } from '../core/files/utf8';
import { UserError } from '../core/user-error';
import type { Remote } from './channel';
import type { Disk, HostFunctions, InputFile } from './protocol';

const PIECE_BYTES = 2 ** 20;

const gunzip: GunzipStream = (packed) => {
  const pieces = packed[Symbol.asyncIterator]();
  return new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const step = await pieces.next();
      if (step.done) controller.close();
      else controller.enqueue(step.value as Uint8Array<ArrayBuffer>);
    },
    cancel: async () => void (await pieces.return?.()),
  }).pipeThrough(new DecompressionStream('gzip'));
};

export class FileStreams {
  constructor(
    private readonly host: Remote<HostFunctions>,
    private readonly disk: Disk | undefined,
  ) {}

  /** `onPiece` is told the stored size of each piece, and may throw to stop the reading. */
  async open(file: InputFile, onPiece: (bytes: number) => void = () => undefined): Promise<TextStream> {
    const stored = this.piecesOf(file);
    async function* counted(): Pieces {
      for await (const piece of stored) {
        onPiece(piece.length);
        yield piece;
      }
    }
    return openText(counted(), file.name, file.place === 'document' ? 'utf-8' : encodingNamed(file.encoding), gunzip);
  }

  async whole(file: InputFile): Promise<string> {
    const bytes = await gather((await this.open(file)).pieces);
    return textOf(bytes, 0, bytes.length);
  }

  /** `count` lines, after the first `skipped`. */
  async excerpt(file: InputFile, skipped: number, count: number, onPiece?: () => void): Promise<string> {
    const { pieces } = await this.open(file, onPiece);
    async function* wanted(): AsyncGenerator<Uint8Array, void, void> {
      let line = 0;
      for await (const piece of pieces) {
        let start = line < skipped ? piece.length : 0;
        for (let end = piece.indexOf(Char.LineFeed); end >= 0; end = piece.indexOf(Char.LineFeed, end + 1)) {
          if (++line === skipped) start = end + 1;
          if (line === skipped + count) return yield piece.slice(start, end + 1);
        }
        if (start < piece.length) yield piece.slice(start);
      }
    }
    const bytes = await gather(wanted());
    return textOf(bytes, 0, bytes.length);
  }

  private async *piecesOf({ uri, place, path, size }: InputFile): AsyncGenerator<Uint8Array, void, void> {
    try {
      if (place === 'document') yield* this.documentPieces(uri);
      else if (path && this.disk) yield* this.disk.read(path);
      else yield* this.storedPieces(uri, size);
    } catch (error) {
      throw error instanceof UserError ? error : new UserError('It cannot be read.');
    }
  }

  private async *documentPieces(uri: string): AsyncGenerator<Uint8Array, void, void> {
    for (let line: number | undefined = 0; line !== undefined;) {
      const { text, next }: { text: string; next?: number } = await this.host.linesOf(uri, line);
      yield UTF8_ENCODER.encode(text);
      line = next;
    }
  }

  /** The editor's file service gives only whole files. */
  private async *storedPieces(uri: string, size: number): AsyncGenerator<Uint8Array, void, void> {
    checkSize(size);
    const bytes = await this.host.bytesOf(uri);
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      // A cancellation can only arrive between tasks.
      if (start > 0) await new Promise((resolve) => setTimeout(resolve));
      yield bytes.subarray(start, start + PIECE_BYTES);
    }
  }
}
