import * as vscode from 'vscode';
import {
  type Chunks,
  COMPARISON_FORMATS,
  EXPORT_FORMATS,
  exportComparison,
  type Exported,
  type ExportFormat,
  exportRows,
  type Filter,
  groupFiles,
  select,
  sorted,
} from '../../core/audit';
import { draining } from '../../core/audit/export/chunks';
import { counted } from '../../core/text/words';
import { runInSlices } from '../slices';
import type { Shown } from './session';
import { writeChunks } from './write';

const { window, workspace } = vscode;

interface Output {
  readonly uri: vscode.Uri;
  readonly chunks: Chunks;
}

async function pickFormat<Format extends ExportFormat>(formats: readonly Format[]): Promise<Format | undefined> {
  const items = formats.map((format) => ({
    format,
    label: EXPORT_FORMATS[format].title,
    description: `.${EXPORT_FORMATS[format].extension}`,
  }));
  return (await window.showQuickPick(items, { title: 'Export as' }))?.format;
}

/** Beside the first source, or in the workspace for text that has no place on disk. */
function usualFolder({ a: { files } }: Shown): vscode.Uri | undefined {
  const uri = files.length === 1 && workspace.fs.isWritableFileSystem(files[0].uri.scheme) ? files[0].uri : undefined;
  return uri ? vscode.Uri.joinPath(uri, '..') : workspace.workspaceFolders?.at(0)?.uri;
}

/** The dialog itself asks before it replaces a file. */
async function pickFile(shown: Shown, stem: string, format: ExportFormat): Promise<vscode.Uri | undefined> {
  const folder = usualFolder(shown);
  return window.showSaveDialog({
    title: 'Export',
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stem}.${EXPORT_FORMATS[format].extension}`),
  });
}

async function mayReplace(outputs: readonly Output[]): Promise<boolean> {
  const existing = await Promise.all(
    outputs.map(async ({ uri }) =>
      workspace.fs.stat(uri).then(
        () => uri.path.replace(/.*\//, ''),
        () => undefined,
      ),
    ),
  );
  const names = existing.filter((name) => name !== undefined);
  const question = `Replace ${counted(names.length, 'file')} in this folder?`;
  return (
    names.length === 0 || (await window.showWarningMessage(question, { modal: true, detail: names.join(', ') }, 'Replace')) !== undefined
  );
}

async function groupOutputs(shown: Shown, format: ExportFormat): Promise<Output[] | undefined> {
  const options = {
    title: 'Export into',
    openLabel: 'Export',
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: usualFolder(shown),
  };
  const folder = (await window.showOpenDialog(options))?.at(0);
  const groups = folder && (await runInSlices(groupFiles(shown.selection, format), { isCancellationRequested: false }));
  if (!folder || !groups) return undefined;
  function* chunksOf(filter: Filter): Chunks {
    const selection = yield* draining(select(shown.a.audit, filter));
    return yield* exportRows(yield* draining(sorted(selection, shown.view.rows.sort)), format);
  }
  const outputs = groups.map(({ name, filter }) => ({ uri: vscode.Uri.joinPath(folder, name), chunks: chunksOf(filter) }));
  return (await mayReplace(outputs)) ? outputs : undefined;
}

async function pickOutputs(shown: Shown): Promise<Output[] | undefined> {
  const { compared, selection } = shown;
  if (compared) {
    const format = await pickFormat(COMPARISON_FORMATS);
    const uri = format && (await pickFile(shown, 'url-comparison', format));
    return format && uri && [{ uri, chunks: exportComparison(compared.comparison, compared.matches, format) }];
  }
  const scopes = [{ label: 'Current rows', description: counted(selection.size, 'row') }, { label: 'Every group to its own file' }];
  const scope = await window.showQuickPick(scopes, { title: 'Export' });
  const format = scope && (await pickFormat(Object.keys(EXPORT_FORMATS) as ExportFormat[]));
  if (!format) return undefined;
  if (scope !== scopes[0]) return groupOutputs(shown, format);
  const uri = await pickFile(shown, 'url-audit', format);
  return uri && [{ uri, chunks: exportRows(selection, format) }];
}

function describe(results: readonly Exported[]): string {
  const total = (field: keyof Exported): number => results.reduce((sum, result) => sum + result[field], 0);
  return [
    `Exported ${counted(total('rows'), 'row')}${results.length > 1 ? ` to ${results.length} files` : ''}.`,
    total('withSecrets') > 0 && `Secrets are not masked in an export: ${counted(total('withSecrets'), 'URL holds', 'URLs hold')} one.`,
    total('leftOut') > 0 && `Left out: ${counted(total('leftOut'), 'unreadable entry', 'unreadable entries')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Asks what to export and where to, and says what was written. */
export async function exportShown(shown: Shown): Promise<void> {
  const outputs = await pickOutputs(shown);
  if (!outputs) return;
  const results: Exported[] = [];
  await window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: 'Exporting URLs', cancellable: true },
    async (_, token) => {
      for (const { uri, chunks } of outputs) {
        const result = await writeChunks(uri, chunks, token);
        if (result) results.push(result);
      }
    },
  );
  const isWhole = results.length === outputs.length;
  const message = isWhole ? describe(results) : `Export cancelled after ${counted(results.length, 'file')}.`;
  void window.showInformationMessage(message, ...(isWhole && outputs.length === 1 ? ['Open'] : [])).then(async (choice) => {
    if (choice) await vscode.commands.executeCommand('vscode.open', outputs[0].uri);
  });
}
