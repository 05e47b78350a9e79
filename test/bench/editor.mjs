// What a person waits for, in a real editor with the packaged extension.
import { join } from 'node:path';
import { launchEditor } from '../support/launch.mjs';
import { eventually } from '../support/until.mjs';
import { crawl, GENERATED } from './inputs.mjs';
import { median, ratio, table, whole } from './measure.mjs';

/** The search box waits this long for another key. */
const TYPING_PAUSE = 200;

const markdown = (urls) => urls.map((url, index) => `- Item ${index}: [a page](${url}) worth reading\n`).join('');

/** The process's time counts the audit's worker too. */
const untilIdle = (editor) =>
  eventually(async () => {
    const busy = await editor.evaluate(async () => {
      const before = process.cpuUsage();
      await new Promise((resolve) => setTimeout(resolve, 500));
      return process.cpuUsage(before).user / 500_000;
    });
    if (busy > 0.2) throw new Error('The extension host is still busy.');
  }, 120_000);

/** Of a copy with other ids, in an idle host: the editor's own figure also counts what other extensions do at start-up. */
async function activation(editor) {
  await editor.open('README.md');
  await editor.page.waitForTimeout(5000);
  const times = [];
  for (let copy = 0; copy < 5; copy++) {
    await untilIdle(editor);
    times.push(
      await editor.evaluate(({ extensions }, copy) => {
        const { readFileSync, writeFileSync } = process.getBuiltinModule('fs');
        const { extensionPath, extensionUri } = extensions.getExtension('url-lens.url-lens');
        const path = `${extensionPath}/dist/copy${copy}.js`;
        writeFileSync(path, readFileSync(`${extensionPath}/dist/extension.js`, 'utf8').replaceAll('urlLens.', `copy${copy}.`));
        const context = { subscriptions: [], extensionUri };
        const start = performance.now();
        process.getBuiltinModule('module').createRequire(path)(path).activate(context);
        const time = performance.now() - start;
        for (const subscription of context.subscriptions) subscription.dispose();
        return time;
      }, copy),
    );
  }
  console.log(`\nLoading and activating: ${whole(median(times))} ms`);
}

async function typing(editor, inHost) {
  const row = table(
    'Our own code (ms)',
    'File',
    'Hover',
    'Quick-fix list',
    'Side view',
    'Diagnostics and lenses after a keystroke',
    "The editor's copy of the line",
  );
  for (const [title, name, text] of [
    ['100 lines', 'small.md', markdown(crawl(100))],
    ['100,000 lines', 'long.md', markdown(crawl(100_000))],
    ['5 MB of fenced Markdown', 'manual.md', GENERATED['manual.md'](crawl(32_000))],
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
    await editor.evaluate(() =>
      (globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 })).enable(),
    );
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
  // In the page, since Playwright's own waits are coarse, and take a core from the editor.
  const differs = (selector, before) =>
    panel.locator('body').evaluate(
      (body, [selector, before]) =>
        new Promise((resolve) => {
          const timer = setInterval(
            () => ![before, undefined].includes(body.querySelector(selector)?.textContent) && resolve(clearInterval(timer)),
            2,
          );
        }),
      [selector, before],
    );
  const shown = (selector) => differs(selector, undefined);
  const changed = async (selector) => {
    const before = await panel.locator(selector).first().textContent();
    return () => differs(selector, before);
  };

  const path = await editor.write('million.csv', GENERATED['crawl.csv'](crawl(1_000_000)));
  const analyze = () =>
    editor.evaluate((vscode, file) => void vscode.commands.executeCommand('urlLens.analyzeFile', vscode.Uri.file(file)), path);
  await untilIdle(editor);
  await timed(
    'Open the panel, read the file and show the first rows',
    () => now().finally(analyze),
    () => shown('#row-0 .cell-url'),
  );
  await timed('Then the groups', now, () => shown('.tile-count'));
  await timed('Then every count of the overview', now, () => shown('[aria-label=Hosts] .bar'));
  await timed('Then the work done ahead, in idle time', now, () => untilIdle(editor));
  await timed('Filter', click(panel.locator('.tile', { hasText: 'With parameters' })), await changed('.row-count'));
  await timed('Clear the filter', click(panel.getByRole('button', { name: 'Clear' })), await changed('.row-count'));
  await timed('Sort by URL', click(panel.getByRole('button', { name: 'URL', exact: true })), await changed('#row-0'));
  await timed('Sort by findings', click(panel.getByRole('button', { name: 'Findings', exact: true })), await changed('#row-0'));

  const choose = (select, label) => () => now().finally(() => select.selectOption(label));
  const counts = '[aria-label="Count by"] .bar';
  await timed('Count by a column', choose(panel.getByRole('combobox', { name: 'Count by' }), 'Words'), await changed(counts));
  await timed('Weigh by a column', choose(panel.getByLabel('Weigh by'), 'Words'), await changed(counts));

  const search = (text) => () =>
    panel
      .getByLabel('Search URLs')
      .fill(text)
      .then(() => performance.now() + TYPING_PAUSE);
  await timed('Search for text', search('oak-lamp'), await changed('.row-count'));
  await panel.getByRole('button', { name: 'Use regular expression' }).click();
  await editor.page.waitForTimeout(2 * TYPING_PAUSE).then(() => untilIdle(editor));
  await timed('Search for a pattern', search('/blog/(\\w+)-'), await changed('.row-count'));
  await panel.getByLabel('Search URLs').fill('');
  await panel.getByText(/^1,000,000 rows/).waitFor();
  await untilIdle(editor);

  await panel.getByRole('button', { name: 'Export…' }).click();
  await panel.getByRole('button', { name: 'CSV' }).click();
  await editor.page.getByRole('button', { name: 'OK' }).waitFor();
  await timed(
    'Export as CSV',
    () => editor.saveAs('out.csv').then(now),
    () => editor.page.getByText('Exported 1,000,000').first().waitFor({ timeout: 120_000 }),
  );
}

async function growth(editor) {
  const row = table('Ten times the input, in the editor (ms)', 'Job', 'Size', 'Time', 'Time at ten times the size', 'Growth');
  const measure = async (job, size, unit, prepare, act) => {
    const times = [];
    for (const count of [size, 10 * size]) {
      await editor.reset();
      await prepare(count);
      await untilIdle(editor);
      const start = performance.now();
      await act(count);
      times.push(performance.now() - start);
    }
    row(job, `${whole(size)} ${unit}`, ...times.map(whole), ratio(times[1], times[0]));
  };
  const openList = (count) => editor.open(`fix${count}.txt`, GENERATED['crawl.txt'](crawl(count)));
  await measure('Normalize all URLs in file', 10_000, 'URLs', openList, () => editor.execute('urlLens.normalizeFile'));

  const writeFolder = async (count) => {
    for (const [index, url] of crawl(count).entries())
      await editor.write(`files${count}/${index % 100}/${index}.js`, GENERATED['source.js']([url]));
  };
  await measure('Analyze a folder', 1000, 'files', writeFolder, async (count) => {
    const folder = join(editor.workspace, `files${count}`);
    await editor.evaluate((vscode, path) => vscode.commands.executeCommand('urlLens.analyzeFiles', vscode.Uri.file(path)), folder);
    await editor
      .panel()
      .getByText(`${whole(count)} URLs in`)
      .waitFor({ timeout: 300_000 });
  });
}

const PARTS = { typing: [activation, typing], panel: [audit, growth] };

export async function waits(part, { vsix, inHost }) {
  const editor = await launchEditor({ vsix });
  try {
    for (const measure of PARTS[part]) await measure(editor, inHost);
  } finally {
    await editor.close();
  }
}
