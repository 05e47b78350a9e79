import assert from 'node:assert/strict';
import { index, listOf, object, oneOf, optional, string } from '../../../src/editor/webview/guards';

describe('the shape of a webview message', () => {
  const accepts = object({ id: index, kind: oneOf('a', 'b'), names: optional(listOf(string)) });

  it('accepts what the protocol promises', () => {
    assert.ok(accepts({ id: 0, kind: 'a' }));
    assert.ok(accepts({ id: 1, kind: 'b', names: ['x'] }));
  });

  it('refuses anything else', () => {
    const wrong = [
      null,
      [],
      'a',
      {},
      { id: -1, kind: 'a' },
      { id: 0.5, kind: 'a' },
      { id: 0, kind: 'c' },
      { id: 0, kind: 'a', names: [1] },
    ];
    assert.deepEqual(
      [...wrong, JSON.parse('{"id":0,"kind":"a","__proto__":1}')].filter((value) => accepts(value)),
      [],
    );
  });
});
