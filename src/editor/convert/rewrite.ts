import * as vscode from 'vscode';
import type { Decoded, LineBreak } from '../../core/convert/encoding';
import { type Edit, type Span, withoutOverlaps } from '../../core/text/span';
import { applyToDocument, rangeOf, spanOf } from '../document-text';
import type { UrlInDocument } from '../url-in-document';
import { foundIn } from './selected-urls';

const NO_TEXT = 'Select some text, or put the cursor in a URL.';
const KEPT_ESCAPES = 'Escapes of control characters, and of bytes that are not UTF-8, were kept.';

/** A span of the document, and its text with the file's escapes undone. */
interface Target extends Span {
  readonly text: string;
  /** The URL that holds it, and its span in that URL. */
  readonly within?: { readonly url: UrlInDocument; readonly span: Span };
}

/** A selection that ends inside one of the file's escapes takes all of that escape. */
function inUrl(url: UrlInDocument, selected: Span): Target {
  const { located } = url;
  const { input } = located.url;
  const sourceOffset = (offset: number): number => located.sourceSpan({ start: offset, end: offset }).start;
  let start = 0;
  while (start < input.length && sourceOffset(start + 1) <= selected.start) start++;
  let end = start;
  while (end < input.length && sourceOffset(end) < selected.end) end++;
  return { ...located.sourceSpan({ start, end }), text: input.slice(start, end), within: { url, span: { start, end } } };
}

const targetsOf = ({ document, selections }: vscode.TextEditor): Target[] =>
  withoutOverlaps(
    selections.flatMap((selection) => {
      const url = foundIn(document, selection).find(({ range }) => range.contains(selection));
      if (selection.isEmpty) return url ? inUrl(url, url.located.span) : [];
      const span = spanOf(document, selection);
      return url ? inUrl(url, span) : { ...span, text: document.getText(selection) };
    }),
  );

const editOf = ({ start, end, within }: Target, text: string): Edit =>
  within?.url.located.sourceEdits([{ ...within.span, text }])[0] ?? { start, end, text };

/** Leaves the new texts selected, so that the next command can take them further or back. False if none is new. */
async function rewrite(editor: vscode.TextEditor, targets: readonly Target[], texts: readonly string[]): Promise<boolean> {
  const { document } = editor;
  const edits = targets.flatMap((target, index) => (texts[index] === target.text ? [] : editOf(target, texts[index])));
  if (edits.length === 0) return false;
  if (!(await applyToDocument(document, document.version, edits))) return true;
  let growth = 0;
  editor.selections = edits.map(({ start, end, text }) => {
    const range = rangeOf(document, { start: start + growth, end: start + growth + text.length });
    growth += text.length - (end - start);
    return new vscode.Selection(range.start, range.end);
  });
  return true;
}

export async function encodeSelections(editor: vscode.TextEditor, encode: (text: string) => string): Promise<string | undefined> {
  const targets = targetsOf(editor);
  if (targets.length === 0) return NO_TEXT;
  if (!targets.every(({ text }) => text.isWellFormed())) return 'Nothing was changed: half of a surrogate pair has no bytes to encode.';
  return (await rewrite(
    editor,
    targets,
    targets.map(({ text }) => encode(text)),
  ))
    ? undefined
    : 'Nothing here needs encoding.';
}

export async function decodeSelections(
  editor: vscode.TextEditor,
  decode: (text: string, lineBreak: LineBreak) => Decoded,
): Promise<string | undefined> {
  const targets = targetsOf(editor);
  if (targets.length === 0) return NO_TEXT;
  const results = targets.map(({ text }) => decode(text, editor.document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n'));
  const endsUrlEarly = targets.some(
    ({ within }, index) => within && !within.url.documentEdits([{ ...within.span, text: results[index].text }]),
  );
  const isChanged = await rewrite(
    editor,
    targets,
    results.map(({ text }) => text),
  );
  const notes = [
    ...(isChanged && endsUrlEarly ? ['In this place the decoded text no longer reads as one URL. Undo brings the URL back.'] : []),
    ...(results.some(({ keptEscapes }) => keptEscapes) ? [KEPT_ESCAPES] : []),
  ];
  if (notes.length > 0) return notes.join(' ');
  return isChanged ? undefined : 'There is nothing to decode here.';
}
