// Runs in the extension host, and times our own code there on the active document.
import * as vscode from 'vscode';
import { describeUrl } from '../../src/core/inspect/details/index.ts';
import { quickFixes } from '../../src/editor/actions.ts';
import { registerAnalyses } from '../../src/editor/analysis.ts';
import { diagnosticsOf } from '../../src/editor/diagnostics.ts';
import { hoverContent } from '../../src/editor/hover-content.ts';
import { lensesOf } from '../../src/editor/lenses.ts';
import { Summaries } from '../../src/editor/summaries.ts';
import { urlAt } from '../../src/editor/url-in-document.ts';
import { median } from './measure.mjs';

const SAMPLES = 31;

export async function timeWaits() {
  const { document } = vscode.window.activeTextEditor;
  const listeners = [registerAnalyses(), new Summaries()];
  const text = document.getText();
  const places = Array.from({ length: SAMPLES }, (_, index) =>
    document.positionAt(text.indexOf('://', Math.floor((text.length * 0.9 * index) / SAMPLES))),
  );
  const timeEach = async (action, prepare) => {
    const times = [];
    for (const place of places) {
      await prepare?.(place);
      const start = performance.now();
      await action(place);
      times.push(performance.now() - start);
    }
    return median(times);
  };
  const copies = [];
  const type = async (place) => {
    await vscode.window.activeTextEditor.edit((edit) => edit.insert(place.translate(0, 12), 'x'));
    // Whoever reads an edited line first, be it one character, makes the editor copy all of it.
    const start = performance.now();
    document.getText(new vscode.Range(place, place.translate(0, 1)));
    copies.push(performance.now() - start);
  };
  const redraw = async () => {
    const summary = await listeners[1].of(document);
    return [diagnosticsOf(document, summary), lensesOf(document, summary)];
  };
  const sideView = ({ located, linter }) => JSON.stringify(describeUrl(located, linter, { reveal: false }));
  await redraw();
  const waits = [
    await timeEach((place) => hoverContent(urlAt(document, place))),
    await timeEach((place) => quickFixes(urlAt(document, place), { diagnostics: [], triggerKind: vscode.CodeActionTriggerKind.Invoke })),
    await timeEach((place) => sideView(urlAt(document, place))),
    await timeEach(redraw, type),
    median(copies),
  ];
  vscode.Disposable.from(...listeners).dispose();
  return waits;
}
