import Mocha from 'mocha';
import { bundleTests } from './bundle-tests.mjs';
import { resultOf } from './mocha-result.mjs';

/** Runs test files in this process and gives their result. */
export async function runMocha(files, options) {
  process.setSourceMapsEnabled(true);
  const mocha = new Mocha({ forbidOnly: true, slow: Infinity, ...options }).addFile(await bundleTests(files));
  return resultOf(mocha.run());
}
