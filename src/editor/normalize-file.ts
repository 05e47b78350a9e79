import * as vscode from 'vscode';
import { normalizeFile, type UrlChange } from '../core/document/normalize';
import { UrlDocument } from '../core/document/url-document';
import { LIMITS } from '../core/limits';
import { LEFT_ALONE_SENTENCES } from '../core/rules/left-alone';
import { applyEdits } from '../core/text/span';
import { counted, grouped } from '../core/text/words';
import { analysisOf } from './analysis';
import { applyToDocuments, CHANGED_TEXT, type DocumentEdit, READ_ONLY, tryToApply } from './apply-edits';
import { isReadOnly } from './read-only';
import { runInSlices } from '../core/text/job';
import { type Notice, registerCommand, showStatus } from './status';

const AS_VALUE = { label: 'Values: a program may compare them, so tick only those that can change', isTicked: false };

/** Undefined if the text changes meanwhile. */
async function changesIn(document: vscode.TextDocument, everywhere: boolean): Promise<UrlChange[] | undefined> {
  const { version } = document;
  const changes: UrlChange[] = [];
  const { text, file, checker } = analysisOf(document);
  // Read as `url-lens fix` reads it: looking for references would take three times as long.
  const job = normalizeFile(new UrlDocument(text, file, checker), { everywhere }, (change) => changes.push(change));
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Normalizing URLs' }, (_, token) =>
    runInSlices(job, token),
  );
  return document.version === version ? changes : undefined;
}

/** One row of the preview for each value, placed in `text` as it will be once the links are changed. */
function previewedValues(text: string, changes: readonly UrlChange[]): DocumentEdit[] {
  const rows: DocumentEdit[] = [];
  let growth = 0;
  for (const { span, usage, edits } of changes) {
    const inUrl = edits.map((edit) => ({ ...edit, start: edit.start - span.start, end: edit.end - span.start }));
    const url = applyEdits(text.slice(span.start, span.end), inUrl);
    if (usage === 'link') growth += url.length - (span.end - span.start);
    else rows.push({ start: span.start + growth, end: span.end + growth, text: url, preview: AS_VALUE });
  }
  return rows;
}

/** Changes the links, and then offers the values if asked to. */
async function normalize(uri: unknown, offersValues: boolean): Promise<Notice> {
  const document = uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
  if (!document) return 'Open a text file first. For a file above 50 MB, run "url-lens fix" in a terminal.';
  if (await isReadOnly(document.uri)) return READ_ONLY;
  const { version } = document;
  const { text, context } = analysisOf(document);
  if (offersValues && context.usageAt({ start: 0, end: 0 }) === 'record') return LEFT_ALONE_SENTENCES.record;
  const changes = await changesIn(document, offersValues);
  if (!changes) return CHANGED_TEXT;

  const links = changes.filter(({ usage }) => usage === 'link');
  const refusal = await tryToApply([{ document, version, edits: links.flatMap(({ edits }) => edits) }]);
  if (refusal) return refusal;
  if (links.length > 0) showStatus(`Normalized ${counted(links.length, 'link')}`);
  else if (offersValues && changes.length === 0) showStatus('No URL needs normalizing');
  if (links.length === changes.length) return undefined;

  const values = previewedValues(text, changes);
  // The preview stays open for as long as the user likes, and the command does not wait for that.
  void applyToDocuments([{ document, version: version + Math.sign(links.length), edits: values.slice(0, LIMITS.previewedUrls) }]);
  if (values.length <= LIMITS.previewedUrls) return undefined;
  return `The preview has the first ${grouped(LIMITS.previewedUrls)} of ${counted(values.length, 'value')}. "url-lens fix --everywhere" changes them all.`;
}

export const registerNormalizeFile = (): vscode.Disposable =>
  vscode.Disposable.from(
    registerCommand('normalizeFile', (uri) => normalize(uri, true)),
    registerCommand('normalizeLinks', (uri) => normalize(uri, false)),
  );
