import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findUrls, normalizeText, parseUrl } from '../../../src/core';
import { AnnotationIndex } from '../../../src/core/document/annotation-index';
import { locateAround } from '../../../src/core/document/window';
import { finish } from '../../../src/core/text/job';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';
import { chooseSyntax } from '../../../src/core/scan';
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

  it('gives the same URLs when scanned in slices', () => {
    check(
      fc.property(soup, fileName, fc.integer({ min: 1, max: 60 }), (text, name, step) => {
        const syntax = chooseSyntax(text, name);
        const urls = [];
        for (let from = 0; from < text.length;) from = syntax.scan(text, from, from + step, { url: (url) => urls.push(url) });
        assert.deepEqual(spansOf(urls), spansOf([...findUrls(text, name)]));
      }),
    );
  });

  it('shows under the pointer what a whole scan finds', () => {
    check(
      fc.property(
        soup,
        fileName.filter((name) => !name.endsWith('sv')),
        (text, name) => {
          for (const { start, end } of findUrls(text, name)) {
            for (const offset of [start + 1, end - 1]) {
              const around = locateAround(text, chooseSyntax(text, name), { start: offset, end: offset });
              assert.deepEqual(
                around.map(({ span }) => span),
                [{ start, end }],
              );
            }
          }
        },
      ),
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

describe('the mark index', () => {
  const linter = new Linter(DEFAULT_RULE_SETTINGS);
  const edit = fc.record({ at: fc.double({ min: 0, max: 1, noNaN: true }), removed: fc.constantFrom(0, 1, 30, 40_000), inserted: soup });

  it('equals a fresh scan after any edits', () => {
    check(
      fc.property(soup, fileName, fc.array(edit, { minLength: 1, maxLength: 4 }), (seed, name, edits) => {
        let text = `${seed} http://Example.com:80/%zz\n`.repeat(Math.ceil(150_000 / (seed.length + 27)));
        const syntax = chooseSyntax(text, name);
        const index = new AnnotationIndex(syntax, linter, 'notable');
        for (const { at, removed, inserted } of edits) {
          finish(index.summarize(text));
          const start = Math.floor(at * text.length);
          const end = Math.min(start + removed, text.length);
          text = text.slice(0, start) + inserted + text.slice(end);
          index.edit({ start, end }, inserted.length);
        }
        const plain = ({ counts, marks }) => ({ counts, marks: Object.values(marks).map(spansOf) });
        const summary = finish(index.summarize(text));
        assert.deepEqual(plain(summary), plain(finish(new AnnotationIndex(syntax, linter, 'notable').summarize(text))));
        let urls = 0;
        syntax.scan(text, 0, text.length, { url: () => urls++ });
        assert.equal(summary.counts.urls, urls);
      }),
      15,
    );
  }).timeout(60_000);

  it('reads only the text near an edit', () => {
    const text = 'See https://Example.com/a for more.\n'.repeat(30_000);
    const index = new AnnotationIndex(chooseSyntax(text, 'a.md'), linter, 'notable');
    finish(index.summarize(text));
    index.edit({ start: 500_000, end: 500_000 }, 0);
    let read = 0;
    const summary = finish(
      index.summarize({ length: text.length, slice: (start, end) => ((read += end - start), text.slice(start, end)) }),
    );
    assert.equal(summary.counts.hints, 30_000);
    assert.ok(read > 0 && read < text.length / 10, `read ${read} characters`);
  });
});
