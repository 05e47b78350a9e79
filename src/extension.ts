import type * as vscode from 'vscode';
import { registerActions } from './editor/actions';
import { registerAudit } from './editor/audit';
import { registerConvertCommands } from './editor/convert';
import { registerDiagnostics } from './editor/diagnostics';
import { registerHover } from './editor/hover';
import { registerInspector } from './editor/inspector';
import { registerLenses } from './editor/lenses';
import { registerReadings } from './editor/reading';
import { Summaries } from './editor/summaries';
import { registerUrlCommands } from './editor/url-commands';

export function activate(context: vscode.ExtensionContext): void {
  const readings = registerReadings();
  const summaries = new Summaries();
  context.subscriptions.push(
    readings,
    summaries,
    registerHover(),
    registerDiagnostics(summaries),
    registerLenses(summaries),
    registerActions(),
    registerUrlCommands(),
    registerConvertCommands(),
    registerInspector(context),
    registerAudit(context),
  );
}
