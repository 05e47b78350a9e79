import assert from 'node:assert/strict';
import { findUrls } from '../../../src/core';

/** Checks that the URLs of `marked` are exactly those between ⟦ and ⟧, and, if given, that they have `values`. */
export function assertFinds(fileName, marked, values?, options?) {
  const text = marked.replace(/[⟦⟧]/g, '');
  const urls = [...findUrls(text, fileName, options)];
  const actual = urls.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}⟦${rest.slice(start, end)}⟧${rest.slice(end)}`, text);
  assert.equal(actual, marked);
  if (values)
    assert.deepEqual(
      urls.map(({ value }) => value),
      values,
    );
}

export function itFinds(cases, options?) {
  for (const [fileName, marked, ...values] of cases) {
    it(`${fileName}: ${JSON.stringify(marked).slice(1, 100)}`, () =>
      assertFinds(fileName, marked, values.length > 0 ? values : undefined, options));
  }
}
