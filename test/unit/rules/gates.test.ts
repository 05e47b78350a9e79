import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RULES } from '../../../src/core/rules';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';
import { RECOGNIZED } from '../secrets/cases';
import { SEEDED, URLS } from './arbitraries';
import { linter, subjectOf, unmark } from './support';

const ungated = new Linter(
  DEFAULT_RULE_SETTINGS,
  RULES.map((rule) => ({ ...rule, needs: undefined })),
);

const EXAMPLES = RULES.flatMap(({ examples }) => [...examples.reported.map(([marked]) => unmark(marked)), ...examples.accepted]);

/** A seed with a stretch cut out or lower-cased, which takes away what a gate may be looking for. */
const mutationsOf = (seeds) =>
  fc.tuple(fc.constantFrom(...seeds), fc.nat(120), fc.nat(6), fc.boolean()).map(([text, at, length, isLowered]) => {
    const cut = text.slice(0, at) + text.slice(at + length);
    return isLowered ? cut.toLowerCase() : cut;
  });

function assertAgree(text) {
  const answersOf = (using) => [
    using.findings(subjectOf(text)).map(({ rule, start, end }) => [rule.id, start, end]),
    using.safeEdits(subjectOf(text)),
  ];
  assert.deepEqual(answersOf(linter), answersOf(ungated), text);
}

describe("a rule's gate", () => {
  it('changes no answer for generated URLs', () => fc.assert(fc.property(URLS, assertAgree), SEEDED));

  it('changes no answer for URLs with secrets, or for URLs near them', () => {
    const seeds = RECOGNIZED.map(unmark);
    seeds.forEach(assertAgree);
    fc.assert(fc.property(mutationsOf(seeds), assertAgree), SEEDED);
  });

  it("changes no answer for the rules' examples, or for URLs near them", () => {
    EXAMPLES.forEach(assertAgree);
    fc.assert(fc.property(mutationsOf(EXAMPLES), assertAgree), SEEDED);
  });
});
