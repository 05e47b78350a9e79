import * as vscode from 'vscode';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/text/words';
import { rewriteUrls } from '../rewrite';
import type { Session } from './session';

/** "Rewrite URLs…" on the rows that pass the filter. */
export async function rewriteRows(session: Session): Promise<void> {
  if (!(await session.check(true))) throw new Error('Nothing was rewritten, because what is shown is out of date.');
  const size = session.shown?.view.size ?? 0;
  if (size === 0) throw new Error('There are no rows to rewrite.');
  if (size > LIMITS.rewrittenUrls)
    throw new Error(`Filter to at most ${grouped(LIMITS.rewrittenUrls)} rows first, or use "url-lens rewrite" in a terminal.`);
  const byFile = new Map<string, vscode.Range[]>();
  for (const { file, line, column } of await session.worker.places()) {
    const start = new vscode.Position(line - 1, column - 1);
    if (!byFile.has(file.uri)) byFile.set(file.uri, []);
    byFile.get(file.uri)?.push(new vscode.Range(start, start));
  }
  const notice = await rewriteUrls([...byFile].map(([uri, ranges]) => ({ uri: vscode.Uri.parse(uri), ranges })));
  if (notice) void vscode.window.showInformationMessage(notice);
}
