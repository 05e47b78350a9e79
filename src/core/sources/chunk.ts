import { Decoder, REPLACEMENT, textOf } from '../files/utf8';
import { indexOrEnd } from '../text/sticky';

const BYTEWISE = new Decoder('latin1');

/** Some whole lines of a file. */
export class Chunk {
  /** One character for each byte, so that the engine's own searches give offsets into `bytes`. Only its ASCII is meaningful. */
  readonly text: string;
  /** Whether all of it is ASCII with no zero byte, so that no value needs checking or decoding. */
  readonly isPlain: boolean;
  private readonly isAscii: boolean;

  constructor(
    readonly bytes: Uint8Array,
    readonly lineBreak: string,
    /** Whether the file ends here. */
    readonly isLast: boolean,
  ) {
    const decoded = textOf(bytes, 0, bytes.length);
    this.isAscii = decoded.length === bytes.length && !decoded.includes(REPLACEMENT);
    this.text = this.isAscii ? decoded : BYTEWISE.decode(bytes);
    this.isPlain = this.isAscii && !decoded.includes('\0');
  }

  decode(start: number, end: number): string {
    return this.isAscii ? this.text.slice(start, end) : textOf(this.bytes, start, end);
  }

  /** In UTF-16 units. */
  lengthOf(start: number, end: number): number {
    if (this.isAscii) return end - start;
    let length = 0;
    for (let index = start; index < end; index++) {
      const byte = this.bytes[index];
      // A byte that continues a character adds nothing, and a character of four bytes is two units.
      if (byte < 0x80 || byte >= 0xc0) length += byte >= 0xf0 ? 2 : 1;
    }
    return length;
  }

  lineEnd(from: number): number {
    return indexOrEnd(this.text, this.lineBreak, from);
  }
}
