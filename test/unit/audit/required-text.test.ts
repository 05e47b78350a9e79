import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RE2JS } from 're2js';
import { requiredText } from '../../../src/core/audit/required-text';

const joined = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((chosen) => chosen.join(''));

function compiled(pattern) {
  try {
    return RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch {
    return undefined;
  }
}

describe('requiredText', () => {
  for (const [pattern, source] of [
    ['^/blog/.*\\d+$', '\\/blog\\/'],
    ['/(blog|news)/(a|b)', '\\/(blog|news)\\/'],
    ['colou?r|page=(\\d+)', 'page=|colo'],
    ['[abcd]{12}xyz', 'xyz'],
    ['abc|.', '|abc'],
  ]) {
    it(`looks for ${source} before ${pattern}`, () => assert.equal(requiredText(pattern).source, source));
  }

  it('never rules out a text that the pattern matches', () => {
    const patterns = joined([
      ...'ak1,|()[]{}*+?.^$',
      ...['aka', '(a|k)', '(?:', '(?i)', '(?P<a>', '{0}', '{1,}', '[^a]', '[]a]', '[[:alpha:]a]', '[(|]'],
      ...['\\d', '\\.', '\\(', '\\|', '\\b', '\\x61', '\\141', '\\pL', '\\p{Ll}', '\\Q', '\\E'],
    ]);
    const texts = fc.array(joined(['aka', ...'aAk\u212a1,.(|]{']), { minLength: 8, maxLength: 8 });
    const holds = (pattern, tried) => {
      const engine = compiled(pattern);
      return !engine || tried.every((text) => !engine.test(text) || requiredText(pattern).test(text));
    };
    fc.assert(fc.property(patterns, texts, holds), { seed: 1, numRuns: 10_000 });
  });
});
