import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findUrls, normalizeText, parseUrl } from '../../../src/core';
import { check, FILE_NAMES, soup } from './arbitraries';

const fileName = fc.constantFrom(...FILE_NAMES);
const spansOf = (urls) => urls.map(({ start, end }) => [start, end]);

const between = (text, name) =>
  [...findUrls(text, name)].reduceRight((rest, { start, end }) => `${rest.slice(0, start)}\0${rest.slice(end)}`, text);
const meaning = (url) =>
  parseUrl(url).href.replace(/%[0-9a-f]{2}/gi, (escape) => (/^%(?:7e|2e|5f)/i.test(escape) ? unescape(escape) : escape.toUpperCase()));

describe('any text', () => {
  it('gives spans that are in order and in range', () => {
    check(
      fc.property(soup, fileName, (text, name) => {
        const offsets = [0, ...spansOf([...findUrls(text, name)]).flat(), text.length];
        assert.deepEqual(
          offsets,
          offsets.toSorted((a, b) => a - b),
        );
      }),
    );
  });

  it('is normalized once, with the same meaning and no change outside its URLs', () => {
    check(
      fc.property(soup, fileName, (text, name) => {
        const fixed = normalizeText(text, name);
        assert.equal(normalizeText(fixed, name), fixed);
        assert.equal(between(fixed, name), between(text, name));
        assert.deepEqual(
          [...findUrls(fixed, name)].map(({ value }) => meaning(value)),
          [...findUrls(text, name)].map(({ value }) => meaning(value)),
        );
      }),
    );
  });
});
