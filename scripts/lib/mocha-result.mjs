/** Waits for a run of Mocha. Gives the numbers of tests that passed and failed, and the titles of those that were skipped. */
export async function resultOf(runner) {
  const skipped = [];
  runner.on('pending', (test) => skipped.push(test.fullTitle()));
  await new Promise((resolve) => runner.once('end', resolve));
  return { passed: runner.stats.passes, failed: runner.stats.failures, skipped };
}
