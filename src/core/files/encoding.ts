import { UserError } from '../user-error';
import { encodingOfMark } from './bytes';

// Browsers, workers and Node all have it.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { readonly encoding: string; decode(bytes: Uint8Array, options?: { stream: boolean }): string };

export interface Decoded {
  /** With no byte order mark, as in the editor. */
  readonly text: string;
  readonly encoding: string;
}

/** The standard name for a label such as `latin1`, or for the editor's spelling, such as `windows1252`. */
export function encodingNamed(label: string): string {
  const standard = label
    .replace(/^(utf|windows|euc|koi8)(\d+(?:[lb]e)?|jp|kr|[ru])(?:bom)?$/i, '$1-$2')
    .replace(/^shiftjis$/i, 'shift_jis');
  try {
    return new TextDecoder(standard).encoding;
  } catch {
    throw new UserError(`There is no encoding called ${label}. Some that exist: utf-8, utf-16le, windows-1252, shift_jis, gbk.`);
  }
}

/** `wayOut` tells the user how to name another encoding. */
export function decode(bytes: Uint8Array, stated: string, wayOut: string): Decoded {
  const encoding = encodingOfMark(bytes) ?? stated;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1.
    return { encoding, text: encoding === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes) };
  } catch {
    throw new UserError(`It is not valid ${encoding.toUpperCase()}. ${wayOut}`);
  }
}
