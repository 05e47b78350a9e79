// The editor calls run() inside its extension host. scripts/lib/run-integration.mjs reads the reports from the console.
import Mocha from 'mocha';
import { resultOf } from '../../scripts/lib/mocha-result.mjs';

/** One marked line, which can be told from the editor's own logging. A console would read `%` as a format. */
function report(message) {
  console.log(`url-lens-test:${JSON.stringify([message]).replaceAll('%', '\\u0025')}:end`);
}

function Reporter(runner) {
  runner.on('pass', (test) => report(`  ✔ ${test.fullTitle()}`));
  runner.on('pending', (test) => report(`  - ${test.fullTitle()}`));
  runner.on('fail', (test, error) => report(`  ✘ ${test.fullTitle()}\n${error.stack ?? error}\n`));
}

export async function run() {
  const mocha = new Mocha({ reporter: Reporter, timeout: 60_000, forbidOnly: true });
  // Defines describe() and it() for the test files, which are in this bundle instead of on disk.
  mocha.suite.emit('pre-require', globalThis, 'test-files', mocha);
  await import('test-files');
  const result = await resultOf(mocha.run());
  report(result);
  if (result.failed > 0) throw new Error(`${result.failed} integration tests failed.`);
}
