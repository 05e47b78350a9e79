import assert from 'node:assert/strict';
import { parse as parseCsv } from 'csv-parse/sync';
import fc from 'fast-check';
import { Builder, parseString } from 'xml2js';
import * as yaml from 'yaml';
import { findUrls, normalizeText } from '../../../src/core';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';
import { applyEdits } from '../../../src/core/text/span';
import { check, messyUrl } from '../document/arbitraries';
import { opened } from './support';

function parseXml(text) {
  let result;
  parseString(text, (error, parsed) => (result = error ?? parsed));
  return result.list;
}

const csvCell = (text) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const inYaml = (defaultStringType) => ['a.yaml', (urls) => yaml.stringify(urls, { defaultStringType, lineWidth: 0 }), yaml.parse];

/** A file name, how to write URLs in such a file, and how a real parser reads them back. */
const FORMATS = {
  JSON: ['a.json', JSON.stringify, JSON.parse],
  'JSON with escaped slashes': ['a.json', (urls) => JSON.stringify(urls).replaceAll('/', '\\/'), JSON.parse],
  'XML elements': ['a.xml', (url) => new Builder().buildObject({ list: { url } }), (text) => parseXml(text).url],
  'XML attributes': [
    'a.xml',
    (urls) => new Builder().buildObject({ list: { a: urls.map((to) => ({ $: { to } })) } }),
    (text) => parseXml(text).a.map(({ $ }) => $.to),
  ],
  'plain YAML': inYaml('PLAIN'),
  'single-quoted YAML': inYaml('QUOTE_SINGLE'),
  'double-quoted YAML': inYaml('QUOTE_DOUBLE'),
  CSV: [
    'a.csv',
    (urls) => `n,url,m\n${urls.map((url) => `1,${csvCell(url)},2\n`).join('')}`,
    (text) => parseCsv(text, { columns: true }).map(({ url }) => url),
  ],
};

const linter = new Linter(DEFAULT_RULE_SETTINGS);
const someUrls = fc.array(messyUrl, { minLength: 3, maxLength: 5 });

for (const [format, [name, write, read]] of Object.entries(FORMATS)) {
  describe(`${format}, by a real parser`, () => {
    it('holds the URLs that the finder finds, before and after normalizing', () => {
      check(
        fc.property(someUrls, (urls) => {
          for (const text of [write(urls), normalizeText(write(urls), name, { everywhere: true })])
            assert.deepEqual(
              [...findUrls(text, name)].map(({ value }) => value),
              read(text),
            );
        }),
        200,
      );
    });

    it('holds just the fixed URL after any named fix', () => {
      check(
        fc.property(someUrls, (urls) => {
          const text = write(urls);
          const {
            document,
            urls: [located],
          } = opened(name, text);
          for (const { edits } of linter.offers(located)) {
            const written = document.write(located, edits).edits;
            if (written) assert.deepEqual(read(applyEdits(text, written)), [applyEdits(urls[0], edits), ...urls.slice(1)]);
          }
        }),
        200,
      );
    });
  });
}
