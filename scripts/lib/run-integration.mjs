// Runs test/integration/index.ts in a real extension host, under desktop VS Code or code-server.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from '../editor/browser.mjs';
import { startDesktop } from '../editor/desktop.mjs';
import { createProfile } from '../editor/profile.mjs';
import { startServer } from '../editor/server.mjs';
import { bundleTests } from './bundle-tests.mjs';
import { stageExtension } from './stage.mjs';

const TIMEOUT = 900_000;
const LAST_OUTPUT_TIMEOUT = 2000;
const REPORT = /url-lens-test:(.+):end/;

async function inDesktop(program, paths, onOutput) {
  const child = startDesktop(program, createProfile(), paths);
  createInterface(child.stdout).on('line', onOutput);
  const closed = once(child.stdout, 'close');
  await once(child, 'exit', { signal: AbortSignal.timeout(TIMEOUT) });
  // On Windows a helper process can hold the output open long after the editor has ended.
  await Promise.race([closed, setTimeout(LAST_OUTPUT_TIMEOUT)]);
}

async function inServer(program, paths, onOutput) {
  const browser = await launchBrowser();
  const server = await startServer(program, createProfile());
  try {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    // The rest of the page's console is noise.
    page.on('console', (message) => REPORT.test(message.text()) && onOutput(message.text()));
    await page.exposeFunction('codeAutomationLog', (level, args) => level === 'error' && onOutput(args.join(' ')));
    await page.exposeFunction('codeAutomationExit', () => void page.close());
    await Promise.all([page.waitForEvent('close', { timeout: TIMEOUT }), page.goto(server.address(paths), { waitUntil: 'commit' })]);
  } finally {
    await browser.close();
    server.stop();
  }
}

/** The extension host does not apply source maps to stack traces. */
function withSourcePositions(text, bundle) {
  return text.replace(/[^\s(]*tests\.c?js:(\d+):(\d+)/g, (position, line, column) => {
    const origin = new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, 'utf8'))).findOrigin(Number(line), Number(column));
    return origin.fileName ? `${resolve(dirname(bundle), origin.fileName)}:${origin.lineNumber}:${origin.columnNumber}` : position;
  });
}

export async function runIntegration(files, { server, desktop }, isForWeb) {
  const extensionTestsPath = await bundleTests(files, 'test/integration/index.ts', isForWeb);
  const paths = { extensionTestsPath, extensionDevelopmentPath: await stageExtension(dirname(extensionTestsPath), isForWeb) };
  console.log(`in ${server ?? desktop}\n`);

  let counts;
  const log = new Set();
  await (server ? inServer : inDesktop)(server ?? desktop, paths, (output) => {
    const report = REPORT.exec(output);
    if (!report) return void log.add(output);
    const [message] = JSON.parse(report[1]);
    if (typeof message === 'string') console.log(withSourcePositions(message, extensionTestsPath));
    else counts = message;
  });
  if (!counts) throw new Error(`The editor closed before the tests had finished. Its log:\n${[...log].join('\n')}`);
  return counts;
}
