import { UserError } from '../user-error';
import { encodingOfMark } from './bytes';
import { Decoder, REPLACEMENT } from './utf8';

export interface Decoded {
  /** With no byte order mark, as in the editor. */
  readonly text: string;
  readonly encoding: string;
  /** Whether some bytes did not decode, so that writing the text back would lose them. */
  readonly isDamaged: boolean;
}

/** The standard name for a label such as `latin1`, or for the editor's spelling, such as `windows1252`. */
export function encodingNamed(label: string): string {
  const standard = label
    .replace(/^(utf|windows|euc|koi8)(\d+(?:[lb]e)?|jp|kr|[ru])(?:bom)?$/i, '$1-$2')
    .replace(/^shiftjis$/i, 'shift_jis');
  try {
    return new Decoder(standard).encoding;
  } catch {
    throw new UserError(`There is no encoding called ${label}. Some that exist: utf-8, utf-16le, windows-1252, shift_jis, gbk.`);
  }
}

/** `advice` tells the user how to name another encoding. */
export const notValid = (encoding: string, advice: string): string => `It is not valid ${encoding.toUpperCase()}. ${advice}`;

/** Never throws: a byte that does not fit becomes U+FFFD. A byte order mark overrules the `stated` encoding. */
export function decodeText(bytes: Uint8Array, stated: string): Decoded {
  const encoding = encodingOfMark(bytes) ?? stated;
  // Unless it streams, Node 20 reads windows-1252 as Latin-1.
  const text = new Decoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
  return { encoding, text, isDamaged: text.includes(REPLACEMENT) && !fits(bytes, encoding) };
}

/** U+FFFD may also be written on purpose. */
function fits(bytes: Uint8Array, encoding: string): boolean {
  try {
    new Decoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
