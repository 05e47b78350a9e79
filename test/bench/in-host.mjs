// Runs in the extension host, and times our own code there on the active document.
import * as vscode from 'vscode';
import { AnnotationIndex } from '../../src/core/document/annotation-index.ts';
import { describeUrl } from '../../src/core/inspect/details/index.ts';
import { finish } from '../../src/core/text/job.ts';
import { quickFixes } from '../../src/editor/actions.ts';
import { analysisOf, registerAnalyses } from '../../src/editor/analysis.ts';
import { diagnosticsOf } from '../../src/editor/diagnostics.ts';
import { hoverContent } from '../../src/editor/hover-content.ts';
import { lensesOf } from '../../src/editor/lenses.ts';
import { urlAt } from '../../src/editor/url-in-document.ts';
import { median } from './measure.mjs';

const SAMPLES = 15;

export async function timeWaits() {
  const { document } = vscode.window.activeTextEditor;
  const listener = registerAnalyses();
  const index = new AnnotationIndex(analysisOf(document).syntax.reach);
  const text = document.getText();
  const places = Array.from({ length: SAMPLES }, (_, sample) =>
    document.positionAt(text.indexOf('://', Math.floor((text.length * 0.9 * sample) / SAMPLES))),
  );
  const timeEach = async (action, prepare) => {
    const times = [];
    for (const place of places) {
      await prepare?.(place);
      const start = performance.now();
      action(place);
      times.push(performance.now() - start);
    }
    return median(times);
  };
  const copies = [];
  const type = async (place) => {
    const offset = document.offsetAt(place) + 12;
    await vscode.window.activeTextEditor.edit((edit) => edit.insert(document.positionAt(offset), 'x'));
    index.edit({ start: offset, end: offset }, 1);
    // Whoever reads an edited line first, be it one character, makes the editor copy all of it.
    const start = performance.now();
    document.getText(new vscode.Range(place, place.translate(0, 1)));
    copies.push(performance.now() - start);
  };
  // In one go: between two slices, other extensions would work on the same keystroke.
  const redraw = () => {
    const summary = finish(index.summarize(analysisOf(document)));
    return [diagnosticsOf(document, summary), lensesOf(document, summary)];
  };
  const sideView = ({ located, linter }) => JSON.stringify(describeUrl(located, linter, { reveal: false }));
  redraw();
  const waits = [
    await timeEach((place) => hoverContent(urlAt(document, place))),
    await timeEach((place) => quickFixes(urlAt(document, place), { diagnostics: [], triggerKind: vscode.CodeActionTriggerKind.Invoke })),
    await timeEach((place) => sideView(urlAt(document, place))),
    await timeEach(redraw, type),
    median(copies),
  ];
  listener.dispose();
  return waits;
}
