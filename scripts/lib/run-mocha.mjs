import Mocha from 'mocha';
import { bundleTests } from './bundle-tests.mjs';

/** Runs test files in this process and gives the counts. */
export async function runMocha(files, options) {
  process.setSourceMapsEnabled(true);
  const mocha = new Mocha({ forbidOnly: true, slow: Infinity, ...options }).addFile(await bundleTests(files));
  const runner = mocha.run();
  await new Promise((resolve) => runner.once('end', resolve));
  const { passes, failures, pending } = runner.stats;
  return { passed: passes, failed: failures, skipped: pending };
}
