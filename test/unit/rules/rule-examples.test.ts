import assert from 'node:assert/strict';
import { RULES } from '../../../src/core/rules';
import { FIXES } from '../../../src/core/rules/fixes';
import { applyEdits } from '../../../src/core/text/span';
import { linter, mark, normalize, subjectOf, unmark } from './support';

const findingsOf = (rule, text) => linter.findings(subjectOf(text)).filter((finding) => finding.rule === rule);

function fixedBy(rule, text) {
  if (rule.safeFix) return normalize(text);
  const offer = linter.offers(subjectOf(text)).find(({ findings }) => findings.some((finding) => finding.rule === rule));
  return offer && applyEdits(text, offer.edits);
}

describe('rule declarations', () => {
  it('have distinct kebab-case ids, and name only known fixes', () => {
    assert.equal(new Set(RULES.map(({ id }) => id)).size, RULES.length);
    for (const { id, fixes = [], examples } of RULES) {
      assert.match(id, /^[a-z]+(?:-[a-z]+)*$/);
      assert.ok(
        fixes.every((fix) => FIXES.includes(fix)),
        id,
      );
      assert.ok(examples.reported.length > 0 && examples.accepted.length > 0, id);
    }
  });

  for (const rule of RULES) {
    it(`${rule.id} holds to its examples`, () => {
      for (const [marked, fixed] of rule.examples.reported) {
        const text = unmark(marked);
        assert.equal(mark(text, findingsOf(rule, text)), marked);
        if (fixed) assert.equal(fixedBy(rule, text), fixed);
      }
      for (const text of rule.examples.accepted) assert.equal(mark(text, findingsOf(rule, text)), text);
    });
  }
});
