// Times whole processes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { which } from '../../scripts/lib/which.mjs';
import { median, skipped, whole } from './measure.mjs';

const INSTALLATIONS = {
  goaccess: 'apt-get install goaccess',
  duckdb: 'micromamba install -c conda-forge duckdb-cli',
  lychee: 'micromamba install -c conda-forge lychee',
};

export const peerProgram = (name) => which(name) ?? skipped(`${name}, which is not on the PATH. Install it with: ${INSTALLATIONS[name]}`);

/** Exit code 1 means findings. */
export function run([program, ...args]) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'pipe'] });
  const milliseconds = performance.now() - start;
  assert.ok(status === 0 || status === 1, `${args.join(' ')}: ${stderr}`);
  return { stdout, stderr: String(stderr), milliseconds };
}

export const node = (...args) => [process.execPath, ...args];

/** Runs the commands by turns, and gives each one's output and median milliseconds. */
export function raceCommands(rounds, ...commands) {
  const results = Array.from({ length: rounds }, () => commands.map(run));
  return commands.map((_, side) => ({ ...results[0][side], milliseconds: median(results.map((round) => round[side].milliseconds)) }));
}

const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('\\n' + process.resourceUsage().maxRSS))`;

/** Of a Node command, in a run of its own, since asking slows its start. */
export function peakMemory([program, ...args]) {
  const kibibytes = run([program, '--import', REPORT_MEMORY, ...args])
    .stderr.trim()
    .split('\n')
    .at(-1);
  return `${whole((Number(kibibytes) * 1024) / 1e6)} MB`;
}

export const timeOf = ({ milliseconds }) => `${whole(milliseconds)} ms`;
export const jsonOf = ({ stdout }) => JSON.parse(stdout);
