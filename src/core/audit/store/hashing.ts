import { UTF8_ENCODER } from '../../files/utf8';
import { Char, codeAt } from '../../text/char';

/** No file can be made to collide in advance. Results never depend on it. */
const SEED = (Math.random() * 2 ** 32) | 0;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function hashOf(view: DataView, start: number, end: number, scope: number): number {
  let hash = SEED ^ Math.imul(scope, 0x85ebca6b) ^ (end - start);
  let index = start;
  for (; index + 4 <= end; index += 4) {
    hash = Math.imul(hash ^ view.getInt32(index, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  for (; index < end; index++) hash = Math.imul(hash ^ view.getUint8(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

let scratch = new Uint8Array(1024);
export let scratchView = viewOf(scratch);

/** Writes it where `scratchView` then looks, and gives its length there. */
export function encode(text: string): number {
  if (text.length * 3 > scratch.length) scratchView = viewOf((scratch = new Uint8Array(text.length * 3)));
  const bytes = scratch;
  for (let index = 0; index < text.length; index++) {
    const code = codeAt(text, index);
    if (code > Char.LastAscii) return UTF8_ENCODER.encodeInto(text, bytes).written;
    bytes[index] = code;
  }
  return text.length;
}
