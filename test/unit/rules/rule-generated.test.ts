import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RULE_DESCRIPTIONS } from '../../../src/core/rules';

const generate = (...args) => spawnSync(process.execPath, ['scripts/generate.mjs', ...args], { encoding: 'utf8' });

describe('generated rule docs and settings', () => {
  it('are up to date', () => {
    const { status, stderr } = generate('--check');
    assert.equal(status, 0, stderr);
  });

  it('hold every rule, and a stale file is named', () => {
    const folder = mkdtempSync(join(tmpdir(), 'url-lens-'));
    try {
      assert.equal(generate(folder).status, 0);
      const { configuration } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).contributes;
      const settings = Object.entries(configuration.find(({ title }) => title === 'Rules').properties);
      const defaults = settings.map(([key, setting]) => [key, setting.default]);
      assert.deepEqual(
        defaults,
        RULE_DESCRIPTIONS.map(({ id, level }) => [`urlLens.rules.${id}`, level]),
      );

      writeFileSync(join(folder, 'docs/rules.md'), '');
      const { status, stderr } = generate('--check', folder);
      assert.deepEqual([status, stderr.trim()], [1, 'docs/rules.md is out of date. Run: npm run generate']);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
