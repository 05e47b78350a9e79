// node scripts/test.mjs [unit|integration|web|browser]... [FILE-NAME-PART]
import './lib/dependencies.mjs';
import { root } from './lib/root.mjs';

const { testFiles } = await import('./lib/bundle-tests.mjs');
const { runMocha } = await import('./lib/run-mocha.mjs');

const SUITES = {
  unit: (files) => runMocha(files, { timeout: 60_000 }),
  integration: async (files) => (await import('./lib/run-integration.mjs')).runIntegration(files),
  web: async (files) => (await import('./lib/run-integration.mjs')).runIntegration(files, true),
  browser: (files) => runMocha(files, { timeout: 180_000 }),
};

const args = process.argv.slice(2);
const named = args.filter((arg) => Object.hasOwn(SUITES, arg));
const part = args.find((arg) => !named.includes(arg)) ?? '';
const total = { passed: 0, failed: 0, skipped: 0 };

process.chdir(root);
for (const suite of named.length > 0 ? named : Object.keys(SUITES)) {
  const files = testFiles(suite === 'web' ? 'integration' : suite, part);
  if (files.length === 0) continue;
  console.log(`\n${suite} tests`);
  try {
    const counts = await SUITES[suite](files);
    for (const key in total) total[key] += counts[key];
  } catch (error) {
    console.error(`The ${suite} tests could not run.`, error.errors ? 'See the errors above.' : error);
    total.failed++;
  }
}

const foundNone = total.passed + total.failed + total.skipped === 0;
if (foundNone) console.error('No test matches.');
if (total.skipped > 0) console.log(`${total.skipped} skipped`);
// The last line must be out before the exit, which also ends whatever a failed test left running.
process.stdout.write(`${total.passed} passed, ${total.failed} failed\n`, () => process.exit(total.failed > 0 || foundNone ? 1 : 0));
