// What a person waits for, in a real editor with the packaged extension.
import { join } from 'node:path';
import { launchEditor } from '../support/launch.mjs';
import { eventually } from '../support/until.mjs';
import { crawl, GENERATED } from './inputs.mjs';
import { table, whole } from './measure.mjs';

const markdown = (urls) => urls.map((url, index) => `- Item ${index}: [a page](${url}) worth reading\n`).join('');

async function activation(editor) {
  await editor.execute('workbench.action.showRuntimeExtensions');
  const text = await editor.page.locator('.runtime-extensions-editor .extension', { hasText: 'URL Lens' }).locator('.activation-time').innerText();
  console.log(`\n${text}, as "Show Running Extensions" gives it`);
}

async function typing(editor, inHost) {
  const row = table('Our own code (ms)', 'File', 'Hover', 'Quick-fix list', 'Side view', 'Diagnostics and lenses after a keystroke');
  for (const [title, name, text] of [
    ['100 lines', 'small.md', markdown(crawl(100))],
    ['100,000 lines', 'long.md', markdown(crawl(100_000))],
    ['5 MB on one line', 'line.json', GENERATED['minified.json'](crawl(55_000))],
  ]) {
    await editor.open(name, text);
    const waits = await editor.evaluate((_, path) => process.getBuiltinModule('module').createRequire(path)(path).timeWaits(), inHost);
    row(title, ...waits.map((wait) => wait.toFixed(2)));
    await editor.reset();
  }
}

async function audit(editor) {
  const row = table('The audit of a million URLs (ms)', 'From click to screen', 'Wait', 'Longest block of the extension host');
  const panel = editor.panel();
  const timed = async (title, act, isDone) => {
    await editor.evaluate(() => (globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 })).enable());
    const wait = await act().then(async (start) => (await isDone(), performance.now() - start));
    row(title, whole(wait), whole(await editor.evaluate(() => (globalThis.delays.disable(), globalThis.delays.max / 1e6))));
  };
  const click = (locator) => async () => {
    await locator.hover();
    const start = performance.now();
    await locator.dispatchEvent('click');
    return start;
  };
  const now = () => Promise.resolve(performance.now());
  const changed = async (selector) => {
    const before = await panel.locator(selector).first().textContent();
    return () => panel.locator('body').evaluate((body, [selector, before]) => new Promise((resolve) => {
      const timer = setInterval(() => body.querySelector(selector)?.textContent !== before && resolve(clearInterval(timer)), 2);
    }), [selector, before]);
  };

  const path = await editor.write('million.txt', GENERATED['crawl.txt'](crawl(1_000_000)));
  const analyze = () => editor.evaluate((vscode, file) => void vscode.commands.executeCommand('urlLens.analyzeFile', vscode.Uri.file(file)), path);
  await timed('Read the file, and first rows', () => now().finally(analyze), () => panel.locator('#row-0 .cell-url').waitFor());
  await timed('Then every count of the overview', now, () => panel.getByLabel('Parameters').locator('.bar').first().waitFor());
  await timed('Then the work done ahead, in idle time', now, () => eventually(async () => {
    const busy = await editor.evaluate(async () => {
      const before = performance.eventLoopUtilization();
      await new Promise((resolve) => setTimeout(resolve, 200));
      return performance.eventLoopUtilization(before).utilization;
    });
    if (busy > 0.5) throw new Error('The extension host is still busy.');
  }));
  await timed('Filter', click(panel.locator('.tile', { hasText: 'With parameters' })), await changed('.row-count'));
  await timed('Clear the filter', click(panel.getByRole('button', { name: 'Clear' })), await changed('.row-count'));
  await timed('Sort by URL', click(panel.getByRole('button', { name: 'URL', exact: true })), await changed('#row-0'));
  await timed('Sort by findings', click(panel.getByRole('columnheader').getByText('Findings')), await changed('#row-0'));

  await panel.getByRole('button', { name: 'Export…' }).click();
  await editor.pick('Current rows');
  await editor.pick('CSV');
  await editor.page.getByRole('button', { name: 'OK' }).waitFor();
  await timed('Export as CSV', () => editor.answer(join(editor.workspace, 'out.csv')).then(now), () => editor.page.getByText('Exported 1,000,000').first().waitFor({ timeout: 120_000 }));
}

export async function waits({ vsix, inHost }) {
  const editor = await launchEditor({ vsix });
  try {
    await editor.open('README.md');
    await activation(editor);
    await typing(editor, inHost);
    await audit(editor);
  } finally {
    await editor.close();
  }
}
