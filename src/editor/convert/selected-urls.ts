import type * as vscode from 'vscode';
import { pastedUrl } from '../../core/url/loose';
import type { Subject } from '../../core/rules/rule';
import { type Edit, type Span, withoutOverlaps } from '../../core/text/span';
import { spanOf } from '../document-text';
import { urlAt, urlsIn, type UrlInDocument } from '../url-in-document';

export const NO_URL = 'Put the cursor in a URL, or select one.';

/** The span is in the document. */
export interface SelectedUrl extends Span {
  readonly subject: Subject;
  /** Edits of `subject.url.input` as edits of the document, or undefined if they cannot be written there. */
  documentEdits(edits: readonly Edit[]): Edit[] | undefined;
}

/** The URL at an empty selection, or those that any other overlaps. */
export function foundIn(document: vscode.TextDocument, selection: vscode.Range): UrlInDocument[] {
  if (selection.isEmpty) return [urlAt(document, selection.start) ?? []].flat();
  return urlsIn(document, selection).filter(({ range }) => range.intersection(selection)?.isEmpty === false);
}

/** The finder takes `example.com/a` for a URL only in a list, but a person who selects it means one. */
function selectedAsUrl(document: vscode.TextDocument, selection: vscode.Range): SelectedUrl[] {
  const text = document.getText(selection);
  const url = pastedUrl(text.trim(), '');
  if (!(url.valid || url.hasAuthority) || /\s/.test(url.input)) return [];
  const start = spanOf(document, selection).start + text.search(/\S/);
  const documentEdits = (edits: readonly Edit[]): Edit[] =>
    edits.map((edit) => ({ ...edit, start: start + edit.start, end: start + edit.end }));
  return [{ start, end: start + url.input.length, subject: { url, role: undefined }, documentEdits }];
}

/** In the document's order, and each once. */
export const selectedUrls = ({ document, selections }: vscode.TextEditor): SelectedUrl[] =>
  withoutOverlaps(
    selections.flatMap((selection) => {
      const found = foundIn(document, selection);
      if (found.length === 0) return selectedAsUrl(document, selection);
      return found.map((url) => ({ ...url.located.span, subject: url.located, documentEdits: (edits) => url.documentEdits(edits) }));
    }),
  );
