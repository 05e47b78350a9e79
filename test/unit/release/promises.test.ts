// What version 0.1 promised. names.json is from its manifest, rules and --help; runs.jsonl is what it answered on the files in input/.
// An answer may gain members and columns, and a sentence, recorded as "…", may be reworded. Any other change needs an upgrade step.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { parse as parseCsv } from 'csv-parse/sync';
import manifest from '../../../package.json';
import { project } from '../cli/support';
import promised from './names.json';

const read = (name) => readFileSync(`test/unit/release/${name}`, 'utf8');
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const INPUT = Object.fromEntries(readdirSync('test/unit/release/input').map((name) => [name, read(`input/${name}`)]));
const SETTINGS = Object.assign({}, ...manifest.contributes.configuration.map(({ properties }) => properties));

const missingFrom = (present, wanted) => wanted.filter((name) => !present.includes(name));

/** `actual` less the members that `recorded` does not have. */
function cutTo(recorded, actual) {
  if (recorded === '…' && typeof actual === 'string') return recorded;
  if (!recorded || !actual || typeof recorded !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => cutTo(recorded[index], item));
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, cutTo(recorded[key], actual[key])]));
}

/** Both answers, in the form in which they must be equal. */
function comparable(command, recorded, text) {
  const format = /--format (\w+)/.exec(command)?.[1];
  if (format === 'json') return [cutTo(recorded, JSON.parse(text)), recorded];
  if (format === 'jsonl') return [cutTo(recorded, jsonLines(text)), recorded];
  if (format === 'csv') {
    // Columns keep their places too.
    const rows = parseCsv(recorded);
    return [parseCsv(text).map((row) => row.slice(0, rows[0].length)), rows];
  }
  return [command.startsWith('check') ? text.replace(/^(\S+ \w+:) .* (\[[\w-]+\])/gm, '$1 … $2') : text, recorded];
}

describe('the promises of version 0.1', () => {
  it('has every command', () => {
    assert.deepEqual(
      missingFrom(
        manifest.contributes.commands.map(({ command }) => command),
        promised.commands,
      ),
      [],
    );
  });

  it('has every setting, with each of its values', () => {
    const rules = Object.keys(promised.rules).map((id) => [`urlLens.rules.${id}`, { type: 'string', enum: promised.levels }]);
    for (const [name, { enum: values = [], ...schema }] of [...Object.entries(promised.settings), ...rules]) {
      assert.deepEqual(cutTo(schema, SETTINGS[name]), schema, name);
      assert.deepEqual(missingFrom(SETTINGS[name].enum ?? [], values), [], name);
    }
  });

  for (const level of promised.levels) {
    it(`reports every rule's example as its setting says: ${level}`, () => {
      const ids = Object.keys(promised.rules);
      const { run } = project({
        'urls.txt': Object.values(promised.rules).join('\n'),
        '.vscode/settings.json': JSON.stringify(Object.fromEntries(ids.map((id) => [`urlLens.rules.${id}`, level]))),
      });
      const rows = jsonLines(run(['audit', 'urls.txt', '--format', 'jsonl']).stdout);
      const found = ids.filter((id, index) => rows[index].findings.includes(id));
      assert.deepEqual(found, level === 'off' ? [] : ids);
      const { stdout } = run(['check', 'urls.txt']);
      const printed = ids.filter((id, index) => new RegExp(`^urls.txt:${index + 1}:\\d+: ${level}: .* \\[${id}\\]`, 'm').test(stdout));
      assert.deepEqual(printed, ['error', 'warning', 'information'].includes(level) ? ids : []);
    });
  }

  for (const [command, flags] of Object.entries(promised.flags)) {
    it(`has every flag of ${command}`, () => {
      assert.deepEqual(
        missingFrom(
          project()
            .run([command, '--help'])
            .stdout.match(/(?<=^ {2})--[\w-]+/gm),
          flags.split(' '),
        ),
        [],
      );
    });
  }

  for (const { command, input, file, status, output } of jsonLines(read('runs.jsonl'))) {
    it(`answers as it did: ${command}`, () => {
      const folder = project(INPUT);
      const result = folder.run(command.split(' '), input);
      assert.equal(result.status, status, result.stderr);
      assert.deepEqual(...comparable(command, output, file ? folder.read(file) : result.stdout));
    });
  }
});
