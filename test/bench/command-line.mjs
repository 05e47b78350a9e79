// The whole `url-lens` process, beside the audit that a developer would write, and at two sizes to show that it is linear.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crawl, GENERATED } from './inputs.mjs';
import { median, ratio, table, whole } from './measure.mjs';

const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('\\n' + process.resourceUsage().maxRSS))`;
const PYTHON =
  'import sys\nfrom urllib.parse import urlparse, parse_qs\nfor line in open(sys.argv[1]): parse_qs(urlparse(line[:-1]).query)';

function timed(program, args) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  assert.ok(status === 0 || status === 1, String(stderr));
  return { stdout, milliseconds, megabytes: (Number(String(stderr).trim().split('\n').at(-1)) * 1024) / 1e6 };
}

const node = (...args) => timed(process.execPath, ['--import', REPORT_MEMORY, ...args]);

function write(folder, name, urls) {
  writeFileSync(join(folder, name), GENERATED['crawl.txt'](urls));
  return join(folder, name);
}

export function audit({ folder, cli, peerAudit }) {
  const row = table(
    'Audit, whole process',
    'URLs',
    'URL Lens, every rule',
    'Detector, URL and Maps',
    'Ratio',
    "Python's urlparse and parse_qs",
  );
  for (const size of [100, 10_000, 1_000_000]) {
    const file = write(folder, 'crawl.txt', crawl(size));
    const rounds = Array.from({ length: 5 }, () => [node(cli, 'audit', file, '--format', 'json'), node(peerAudit, file)]);
    const [ours, peer] = [0, 1].map((side) => ({
      summary: JSON.parse(rounds[0][side].stdout),
      milliseconds: median(rounds.map((round) => round[side].milliseconds)),
      megabytes: median(rounds.map((round) => round[side].megabytes)),
    }));
    const counts = ({ total, uniquePages, groups }) => [
      total,
      uniquePages,
      groups.internal,
      groups.external,
      groups.http,
      groups.parameters,
    ];
    assert.deepEqual(counts(ours.summary), counts(peer.summary));
    const cell = ({ milliseconds, megabytes }) => `${whole(milliseconds)} ms, ${whole(megabytes)} MB`;
    row(
      whole(size),
      cell(ours),
      cell(peer),
      ratio(peer.milliseconds, ours.milliseconds),
      `${whole(timed('python3', ['-c', PYTHON, file]).milliseconds)} ms`,
    );
  }
}

export function growth({ folder, cli }) {
  const row = table('Ten times the input, whole process (ms)', 'Job', 'Size', 'Time', 'Time at ten times the size', 'Growth');
  const lists = [100_000, 1_000_000].map((size) => [
    write(folder, `a${size}.txt`, crawl(size)),
    write(folder, `b${size}.txt`, crawl(size + 1)),
  ]);
  const folders = [1000, 10_000].map((size) => {
    const path = join(folder, `files${size}`);
    mkdirSync(path);
    for (const [index, url] of crawl(size).entries()) writeFileSync(join(path, `${index}.js`), GENERATED['source.js']([url]));
    return path;
  });
  const measure = (job, size, argsAt) => {
    const [small, large] = [0, 1].map((step) => median([1, 2, 3].map(() => node(cli, ...argsAt(step)).milliseconds)));
    row(job, size, whole(small), whole(large), ratio(large, small));
  };
  measure('`fix --diff`', '100,000 URLs', (step) => ['fix', '--diff', lists[step][0]]);
  measure('`check`', '100,000 URLs', (step) => ['check', lists[step][0]]);
  for (const format of ['list', 'normalized', 'pages', 'csv', 'jsonl', 'html']) {
    measure(`\`audit --format ${format}\``, '100,000 URLs', (step) => ['audit', lists[step][0], '--format', format]);
  }
  measure('`compare`', '100,000 URLs each', (step) => ['compare', ...lists[step]]);
  measure('`audit` of a folder', '1,000 files', (step) => ['audit', folders[step]]);
}
