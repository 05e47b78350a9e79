import type * as vscode from 'vscode';
import type { Edit } from '../../core/text/span';
import type { ParsedUrl } from '../../core/url/parsed-url';
import { counted } from '../../core/text/words';
import { applyToDocument } from '../document-text';
import { NO_URL, selectedUrls } from './selected-urls';

export async function convertHosts(
  editor: vscode.TextEditor,
  convert: (url: ParsedUrl) => Edit[],
  ifNone: string,
): Promise<string | undefined> {
  const urls = selectedUrls(editor);
  if (urls.length === 0) return NO_URL;
  const changes = urls.flatMap((selected) => {
    const edits = convert(selected.subject.url);
    return edits.length > 0 ? [selected.documentEdits(edits)] : [];
  });
  if (changes.length === 0) return ifNone;
  const writable = changes.filter((edits) => edits !== undefined);
  if (writable.length > 0) await applyToDocument(editor.document, editor.document.version, writable.flat());
  const refused = changes.length - writable.length;
  return refused > 0 ? `Left ${counted(refused, 'host')} unchanged: in that place, the new text would not be read as one URL.` : undefined;
}
