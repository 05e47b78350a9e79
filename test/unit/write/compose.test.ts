import assert from 'node:assert/strict';
import fc from 'fast-check';
import { composeEdits } from '../../../src/core/document/rewrite/compose';
import { check } from '../document/arbitraries';

describe('one round of edits', () => {
  it('is composed as it would be with an empty round after it', () => {
    const step = fc.record({ gap: fc.nat(2), removed: fc.nat(2), text: fc.constantFrom('', 'x', 'yz') });
    check(
      fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
        let end = 0;
        const edits = steps.map(({ gap, removed, text }) => ({ start: end + gap, end: (end += gap + removed), text }));
        const text = 'a'.repeat(end + 1);
        assert.deepEqual(composeEdits(text, [edits]), composeEdits(text, [edits, []]));
      }),
    );
  });
});
