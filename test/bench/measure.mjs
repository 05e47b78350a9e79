const ROUNDS = 7;
const SHORTEST_ROUND = 60;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs the contenders by turns, and gives each one's result and its median milliseconds for one run. */
export function race(...contenders) {
  const results = contenders.map((run) => run());
  const times = contenders.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of contenders.entries()) {
      const start = performance.now();
      let runs = 0;
      for (; runs === 0 || performance.now() - start < SHORTEST_ROUND; runs++) run();
      times[index].push((performance.now() - start) / runs);
    }
  }
  return results.map((result, index) => ({ result, milliseconds: median(times[index]) }));
}

export const whole = (number) => Math.round(number).toLocaleString('en');
export const ratio = (peer, ours) => `${(peer / ours).toFixed(1)}x`;

/** Prints the head of a Markdown table, and gives a function that prints a row. */
export function table(title, ...headers) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n`);
  row(...headers);
  row(...headers.map(() => '---'));
  return row;
}

const told = new Set();

/** Says once what cannot be measured here, and how to mend that. */
export function skipped(what) {
  if (!told.has(what)) console.error(`Skipped: ${what}`);
  told.add(what);
}
