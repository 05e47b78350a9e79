// `check`, `fix` and `rewrite`, as whole processes.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { MILLION } from './files.mjs';
import { median, ratio, table, whole } from './measure.mjs';
import { jsonOf, node, peerProgram, raceCommands, run, timeOf } from './processes.mjs';

export function check({ cli, input }) {
  const lychee = peerProgram('lychee');
  if (!lychee) return;
  const row = table('Check a documentation tree', 'Input', 'Links', 'URL Lens', "Less Node's start", 'lychee --dump', 'Ratio');
  const measure = (title, folder, tolerance) => {
    // Offline, lychee lists a web link only when it is verbose. It lists each once for a file.
    const dump = [lychee, '--dump', '--offline', '--verbose', '--include-verbatim', folder];
    const [ours, peer, start] = raceCommands(11, node(cli, 'check', folder), dump, node('-e', '0'));
    const rows = String(run(node(cli, 'audit', folder, '--format', 'jsonl')).stdout)
      .trim()
      .split('\n');
    const found = new Set(
      rows
        .map((stdout) => jsonOf({ stdout }))
        .filter(({ url }) => /^https?:/.test(url))
        .map(({ file, url }) => `${file} ${url}`),
    ).size;
    const dumped = String(peer.stdout).match(/^https?:/gm).length;
    assert.ok(Math.abs(found - dumped) <= tolerance * dumped, `${title}: ${found} links against ${dumped}`);
    const own = { milliseconds: ours.milliseconds - start.milliseconds };
    row(title, whole(rows.length), timeOf(ours), timeOf(own), timeOf(peer), ratio(peer.milliseconds, own.milliseconds));
  };
  measure('500 generated pages', input('documentation'), 0);
  // lychee drops what it cannot parse, such as a template, and merges spellings.
  if (input('real-documentation')) measure('Real pages', input('real-documentation'), 0.1);
}

export function edit({ cli, input }) {
  const row = table('Edit a list of a million URLs in place', 'Job', 'URLs changed', 'Time');
  const measure = (job, name, args, isRight) => {
    const copy = `${input(name)}.edited.txt`;
    const times = [1, 2, 3].map(() => {
      copyFileSync(input(name), copy);
      return run(node(cli, ...args, copy)).milliseconds;
    });
    const [before, after] = [input(name), copy].map((path) => readFileSync(path, 'utf8').split('\n', MILLION));
    assert.ok(after.length === MILLION && after.every((url, index) => isRight(before[index], url)), job);
    row(job, whole(after.filter((url, index) => url !== before[index]).length), timeOf({ milliseconds: median(times) }));
  };
  const isNormalized = (before, after) => after === new URL(before).href.replace(/%../g, (escape) => escape.toUpperCase());
  measure('`fix`', 'crawl-1000000.txt', ['fix'], isNormalized);
  measure('`fix`', 'untidy.txt', ['fix'], isNormalized);
  const isMoved = (before, after) => after === before.replace('//example.com/', '//example.net/');
  measure('`rewrite` of a host', 'crawl-1000000.txt', ['rewrite', '--from', 'example.com', '--to', 'example.net'], isMoved);
}
