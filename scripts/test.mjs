// node scripts/test.mjs [unit|integration|web|browser]... [FILE-NAME-PART]
import './lib/dependencies.mjs';
import { findEditor, findServer } from './editor/find.mjs';
import { root } from './lib/root.mjs';

const { testFiles } = await import('./lib/bundle-tests.mjs');
const { runIntegration } = await import('./lib/run-integration.mjs');
const { runMocha } = await import('./lib/run-mocha.mjs');

const SUITES = {
  unit: { run: (files) => runMocha(files, { timeout: 60_000 }) },
  integration: { run: async (files) => runIntegration(files, await findEditor()) },
  web: { folder: 'integration', needsServer: true, run: (files) => runIntegration(files, { server: findServer() }, true) },
  browser: { needsServer: true, run: (files) => runMocha(files, { timeout: 180_000 }) },
};

const args = process.argv.slice(2);
const named = args.filter((arg) => Object.hasOwn(SUITES, arg));
const part = args.find((arg) => !named.includes(arg)) ?? '';
const total = { passed: 0, failed: 0, skipped: [] };

process.chdir(root);
for (const name of named.length > 0 ? named : Object.keys(SUITES)) {
  const { folder = name, needsServer, run } = SUITES[name];
  const files = testFiles(folder, part);
  if (files.length === 0) continue;
  try {
    if (needsServer && !findServer()) {
      total.skipped.push(`the ${name} suite, which needs code-server`);
      continue;
    }
    console.log(`\n${name} tests`);
    const { passed, failed, skipped } = await run(files);
    total.passed += passed;
    total.failed += failed;
    total.skipped.push(...skipped.map((title) => `${name}: ${title}`));
  } catch (error) {
    console.error(`The ${name} tests could not run.`, error.errors ? 'See the errors above.' : error);
    total.failed++;
  }
}

const foundNone = total.passed + total.failed + total.skipped.length === 0;
if (foundNone) console.error('No test matches.');
if (total.skipped.length > 0) console.log(['\nSkipped:', ...total.skipped].join('\n  '));
// The last line must be out before the exit, which also ends whatever a failed test left running.
process.stdout.write(`${total.passed} passed, ${total.failed} failed\n`, () => process.exit(total.failed > 0 || foundNone ? 1 : 0));
