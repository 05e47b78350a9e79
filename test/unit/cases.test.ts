import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findUrls, normalizeText } from '../../src/core';

const cases = (name) =>
  readFileSync(`test/cases/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('find cases', () => {
  for (const { id, file, text, urls, values } of cases('find')) {
    it(id, () => {
      const found = [...findUrls(text, file)].filter(({ kind }) => kind !== 'target');
      assert.deepEqual(
        found.map(({ start, end }) => text.slice(start, end)),
        urls,
      );
      if (values)
        assert.deepEqual(
          found.map(({ value }) => value),
          values,
        );
    });
  }
});

describe('fix cases', () => {
  for (const { id, file, text, fixed, everywhere } of cases('fix')) {
    it(id, () => {
      assert.equal(normalizeText(text, file, { everywhere }), fixed);
      assert.equal(normalizeText(fixed, file, { everywhere }), fixed);
    });
  }
});
