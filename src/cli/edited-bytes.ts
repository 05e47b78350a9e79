import { UserError, type Decoded, encodingOfMark } from '../core/audit';
import { applyEdits, type Edit } from '../core/text/span';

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
  throw new UserError(`Text cannot be written back as ${encoding.toUpperCase()}. Save it as UTF-8, or fix it in the editor.`);
}
