import { AuditError, encodingOfMark } from '../core/audit';
import { applyEdits, type Edit } from '../core/span';

export interface Decoded {
  /** With no byte order mark, as in the editor. */
  readonly text: string;
  readonly encoding: string;
}

/** The standard name for a label such as `latin1`, or for the editor's spelling, such as `windows1252`. */
export function encodingNamed(label: string): string {
  const standard = label.replace(/^(utf|windows)(\d+(?:[lb]e)?)(?:bom)?$/i, '$1-$2').replace(/^shiftjis$/i, 'shift_jis');
  try {
    return new TextDecoder(standard).encoding;
  } catch {
    throw new AuditError(`There is no encoding called ${label}. Some that exist: utf-8, utf-16le, windows-1252, shift_jis, gbk.`);
  }
}

export function decode(bytes: Uint8Array, stated: string): Decoded {
  const encoding = encodingOfMark(bytes) ?? stated;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1.
    return { encoding, text: encoding === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes) };
  } catch {
    throw new AuditError(`It is not valid ${encoding.toUpperCase()}. Name its encoding, as in --encoding windows-1252.`);
  }
}

/** The file's bytes after `edits` of its text, with no other byte changed. */
export function editedBytes(bytes: Uint8Array, { text, encoding }: Decoded, edits: readonly Edit[]): Uint8Array {
  if (encoding.startsWith('utf-')) {
    const edited = Buffer.from(
      (encodingOfMark(bytes) ? '\ufeff' : '') + applyEdits(text, edits),
      encoding === 'utf-8' ? 'utf8' : 'utf16le',
    );
    return encoding === 'utf-16be' ? edited.swap16() : edited;
  }
  // With one byte to a character, offsets in the text are offsets in the bytes.
  if (bytes.length === text.length && edits.every((edit) => /^[\0-\x7f]*$/.test(edit.text))) {
    return Buffer.from(applyEdits(Buffer.from(bytes).toString('latin1'), edits), 'latin1');
  }
  throw new AuditError(`Text cannot be written back as ${encoding.toUpperCase()}. Save it as UTF-8, or fix it in the editor.`);
}
