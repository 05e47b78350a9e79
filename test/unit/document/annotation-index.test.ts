import assert from 'node:assert/strict';
import fc from 'fast-check';
import { AnnotationIndex } from '../../../src/core/document/annotation-index';
import { UrlDocument } from '../../../src/core/document/url-document';
import { chooseSyntax } from '../../../src/core/scan';
import { finish } from '../../../src/core/text/job';
import { check, FILE_NAMES, soup } from './arbitraries';

const fileName = fc.constantFrom(...FILE_NAMES);
const spansOf = (urls) => urls.map(({ start, end }) => [start, end]);

describe('the annotation index', () => {
  const summaryOf = (index, source, name, syntax?) => finish(index.summarize(new UrlDocument(source, { name }, undefined, syntax)));
  const edit = fc.record({ at: fc.double({ min: 0, max: 1, noNaN: true }), removed: fc.constantFrom(0, 1, 30, 40_000), inserted: soup });

  it('equals a fresh scan after any edits', () => {
    check(
      fc.property(soup, fileName, fc.array(edit, { minLength: 1, maxLength: 4 }), (seed, name, edits) => {
        let text = `${seed} http://Example.com:80/%zz\n`.repeat(Math.ceil(150_000 / (seed.length + 27)));
        const syntax = chooseSyntax(text, name);
        const index = new AnnotationIndex(syntax.reach);
        for (const { at, removed, inserted } of edits) {
          summaryOf(index, text, name, syntax);
          const start = Math.floor(at * text.length);
          const end = Math.min(start + removed, text.length);
          text = text.slice(0, start) + inserted + text.slice(end);
          index.edit({ start, end }, inserted.length);
        }
        const plain = ({ counts, annotations }) => ({ counts, spans: Object.values(annotations).map(spansOf) });
        const summary = summaryOf(index, text, name, syntax);
        assert.deepEqual(plain(summary), plain(summaryOf(new AnnotationIndex(syntax.reach), text, name, syntax)));
        let urls = 0;
        syntax.scan(text, 0, text.length, {
          url: ({ column }) => (urls += syntax.likeliestColumn < 0 || column === syntax.likeliestColumn ? 1 : 0),
        });
        assert.equal(summary.counts.urls, urls);
      }),
      15,
    );
  }).timeout(60_000);

  it('drops the hints that an opener far above turns into code, or a patch header into a record', () => {
    for (const [name, inserted] of [
      ['a.md', '<pre>'],
      ['a.adoc', '----\n'],
      ['a.txt', '--- a\n+++ b\n@@ -1 +1 @@\n'],
    ]) {
      const text = 'See https://Example.com/a for more.\n'.repeat(3000);
      const syntax = chooseSyntax(text, name);
      const index = new AnnotationIndex(syntax.reach);
      assert.equal(summaryOf(index, text, name, syntax).counts.hints, 3000);
      index.edit({ start: 0, end: 0 }, inserted.length);
      assert.equal(summaryOf(index, inserted + text, name, syntax).counts.hints, 0, name);
    }
  });

  it('scans only the text near an edit', () => {
    const text = 'See https://Example.com/a for more.\n'.repeat(30_000);
    const index = new AnnotationIndex(chooseSyntax(text, 'a.md').reach);
    summaryOf(index, text, 'a.md');
    index.edit({ start: 500_000, end: 500_000 }, 0);
    let scanned = 0;
    const document = new UrlDocument(text, { name: 'a.md' });
    document.urlsFrom = (span) => ((scanned += span.end - span.start), UrlDocument.prototype.urlsFrom.call(document, span));
    assert.equal(finish(index.summarize(document)).counts.hints, 30_000);
    assert.ok(scanned > 0 && scanned < text.length / 10, `scanned ${scanned} characters`);
  });
});
