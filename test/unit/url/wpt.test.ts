import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseUrl } from '../../../src/core/url/parsed-url';

const DATA = process.env.URL_LENS_TEST_DATA;
const ATTRIBUTES = ['href', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'];

const attributesOf = (source) => Object.fromEntries(ATTRIBUTES.map((name) => [name, source[name]]));

function casesOf(file) {
  const cases = JSON.parse(readFileSync(join(DATA, 'wpt', file), 'utf8')).filter((entry) => typeof entry === 'object');
  assert.ok(cases.length > 0);
  return cases;
}

(DATA ? describe : describe.skip)('web-platform-tests (from URL_LENS_TEST_DATA)', () => {
  it('urltestdata.json', () => {
    for (const { input, base, failure, ...expected } of casesOf('urltestdata.json')) {
      const url = parseUrl(input, base ?? undefined);
      assert.deepEqual({ input, base, url: url.valid && attributesOf(url) }, { input, base, url: !failure && attributesOf(expected) });
    }
  });

  for (const file of ['IdnaTestV2.json', 'toascii.json']) {
    it(file, () => {
      // With an empty host, `https:///x` would take x for its host.
      for (const { input, output } of casesOf(file).filter((entry) => entry.input !== '')) {
        const url = parseUrl(`https://${input}/x`);
        assert.deepEqual({ input, output: url.valid ? url.host : null }, { input, output });
      }
    });
  }
});
