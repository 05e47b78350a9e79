import * as vscode from 'vscode';
import { normalize } from '../core/document/normalize';
import { LEFT_ALONE_SENTENCES, reasonLeftAlone } from '../core/rules/left-alone';
import { applyEdits, type Edit, withoutOverlaps } from '../core/text/span';
import { counted } from '../core/text/words';
import { analysisOf } from './analysis';
import { applyToDocument, warnOfChangedText } from './document-text';
import { runInSlices } from './slices';
import { showStatus } from './status';
import { isUrlReference, type UrlInDocument, urlOf, urlsIn } from './url-in-document';

/** Past this the editor joins the edits itself, and sending each one would only hold up the extension host. */
const MOST_SEPARATE_EDITS = 1000;

function referenced(reference: unknown): UrlInDocument | undefined {
  const url = isUrlReference(reference) ? urlOf(reference) : undefined;
  if (!url) warnOfChangedText();
  return url;
}

function whyUnchanged(urls: readonly UrlInDocument[]): string {
  if (urls.length === 0) return 'Put the cursor in a URL first.';
  const reason = reasonLeftAlone(urls[0].located);
  return reason ? LEFT_ALONE_SENTENCES[reason] : 'There is nothing to normalize here.';
}

async function normalizeSelections({ document, selections }: vscode.TextEditor): Promise<void> {
  const urls = selections.flatMap((selection) => urlsIn(document, selection));
  // Two cursors in one URL give each edit twice.
  const edits = withoutOverlaps(urls.flatMap((url) => url.located.sourceEdits(url.safeEdits)));
  if (edits.length > 0) await applyToDocument(document, document.version, edits);
  else void vscode.window.showInformationMessage(whyUnchanged(urls));
}

async function normalizeUrl(reference?: unknown): Promise<void> {
  if (isUrlReference(reference)) {
    const url = referenced(reference);
    await url?.apply(url.safeEdits);
  } else if (vscode.window.activeTextEditor) {
    await normalizeSelections(vscode.window.activeTextEditor);
  }
}

async function applyFix(reference: unknown, fixId: unknown): Promise<void> {
  const url = referenced(reference);
  const offer = url?.linter.offers(url.located).find(({ fix }) => fix.id === fixId);
  if (offer) await url?.apply(offer.edits);
}

function joined(text: string, edits: readonly Edit[]): Edit {
  const { start } = edits[0];
  const { end } = edits[edits.length - 1];
  return { start, end, text: applyEdits(text.slice(0, end), edits).slice(start) };
}

async function normalizeFile(uri?: unknown): Promise<void> {
  const document = uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
  if (!document) {
    void vscode.window.showInformationMessage('Open a text file first. For a file above 50 MB, run "url-lens fix" in a terminal.');
    return;
  }
  const { version } = document;
  const { syntax, checker } = analysisOf(document);
  const linter = checker.linterWithout(checker.isSilent ? 'all' : []);
  const text = document.getText();
  const result = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Normalizing URLs' }, (_, token) =>
    runInSlices(normalize(text, syntax, linter), token),
  );
  if (!result) return;
  const { edits, changedUrls } = result;
  if (edits.length > 0 && !(await applyToDocument(document, version, edits.length > MOST_SEPARATE_EDITS ? [joined(text, edits)] : edits)))
    return;
  showStatus(changedUrls > 0 ? `Normalized ${counted(changedUrls, 'URL')}` : 'No URL needs normalizing');
}

async function copyUrl(reference: unknown): Promise<void> {
  const url = referenced(reference);
  if (!url) return;
  await vscode.env.clipboard.writeText(url.located.url.input);
  showStatus('Copied the URL');
}

export const registerUrlCommands = (): vscode.Disposable =>
  vscode.Disposable.from(
    vscode.commands.registerCommand('urlLens.normalizeUrl', normalizeUrl),
    vscode.commands.registerCommand('urlLens.normalizeFile', normalizeFile),
    vscode.commands.registerCommand('urlLens.applyFix', applyFix),
    vscode.commands.registerCommand('urlLens.copyUrl', copyUrl),
  );
