import assert from 'node:assert/strict';
import { ERROR_CAUSES } from '../../../src/core/url/errors';
import { parseUrl } from '../../../src/core/url/parsed-url';

// Each case is an error's name, a URL with the error's span between « and », and perhaps a base.
const FATAL = [
  ['domain-to-ASCII', 'https://exa«<»mple.com/'],
  ['domain-to-ASCII', 'https://«exa%23mple.com»/'],
  ['host-invalid-code-point', 'app://exa«[»mple.com/'],
  ['host-missing', 'https://«»#top'],
  ['host-missing', 'app://«:443»/'],
  ['IPv4-too-many-parts', 'https://«1.2.3.4.5»/'],
  ['IPv4-non-numeric-part', 'https://«test».42/'],
  ['IPv4-out-of-range-part', 'https://255.255.«4000».1/'],
  ['IPv6-unclosed', 'https://«[::1»/'],
  ['IPv6-invalid-compression', 'https://[«:»1]/'],
  ['IPv6-too-many-pieces', 'https://[1:2:3:4:5:6:7:8:«9»]/'],
  ['IPv6-multiple-compression', 'https://[1::1«::»1]/'],
  ['IPv6-invalid-code-point', 'https://[1:2:3«!»:4]/'],
  ['IPv6-too-few-pieces', 'https://«[1:2:3]»/'],
  ['IPv4-in-IPv6-too-many-pieces', 'https://[1:1:1:1:1:1:1:«127.0.0.1»]/'],
  ['IPv4-in-IPv6-invalid-code-point', 'https://[ffff::«127.00.0.1»]/'],
  ['IPv4-in-IPv6-out-of-range-part', 'https://[ffff::«127.0.0.4000»]/'],
  ['IPv4-in-IPv6-too-few-parts', 'https://[ffff::«127.0.0»]/'],
  ['missing-scheme-non-relative-URL', '«example.com/a»'],
  ['missing-scheme-non-relative-URL', '«a»', 'mailto:user@example.com'],
  ['port-out-of-range', 'https://example.com:«65536»/'],
  ['port-invalid', 'https://user:pass@example.com:«7z»/'],
];

const TOLERATED = [
  ['domain-to-ASCII', 'https://«a_b.example»/'],
  ['domain-percent-encoded', 'https://ex«%61»mple.com/'],
  ['IPv4-empty-part', 'https://127.0.0.1«.»/'],
  ['IPv4-too-few-parts', 'https://«127.1»/'],
  ['IPv4-non-decimal-part', 'https://127.0.«0x0».1/'],
  ['IPv4-out-of-range-part', 'https://127.0.«256»/'],
  ['IPv6-piece-leading-zero', 'https://[::«01»]/'],
  ['invalid-URL-unit', 'https://example.com/😀«>»'],
  ['invalid-URL-unit', 'https://example.com/?q=100«%»+'],
  ['invalid-URL-unit', 'https://example.com/?a«\\»b'],
  ['invalid-URL-unit', 'https://example.com/#a«#»b'],
  ['invalid-URL-unit', '«  »https://example.com/'],
  ['invalid-URL-unit', 'ht«\n»tps://example.com/'],
  ['special-scheme-missing-following-solidus', 'https:«/»example.com/'],
  ['special-scheme-missing-following-solidus', 'https:«///»example.com/'],
  ['invalid-reverse-solidus', 'https://example.com/a«\\»b'],
  ['invalid-credentials', 'https://«user:pass@»example.com/'],
  ['file-invalid-Windows-drive-letter', '«c|»/a', 'file:///c:/'],
  ['file-invalid-Windows-drive-letter-host', 'file://«c:»/a'],
];

function parseMarked(marked, base) {
  return { url: parseUrl(marked.replace(/[«»]/g, ''), base), start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
}

describe('URL validation errors', () => {
  for (const [name, marked, base] of FATAL) {
    it(`${name} makes ${JSON.stringify(marked)} invalid`, () => {
      const { url, start, end } = parseMarked(marked, base);
      assert.equal(url.valid, false);
      assert.deepEqual(url.failure, { name, start, end, fatal: true });
    });
  }

  for (const [name, marked, base] of TOLERATED) {
    it(`${name} is tolerated in ${JSON.stringify(marked)}`, () => {
      const { url, start, end } = parseMarked(marked, base);
      assert.equal(url.valid, true);
      assert.deepEqual(
        url.errors.filter((error) => error.name === name),
        [{ name, start, end, fatal: false }],
      );
    });
  }

  it('each have a case above', () => {
    assert.deepEqual(new Set([...FATAL, ...TOLERATED].map(([name]) => name)), new Set(Object.keys(ERROR_CAUSES)));
  });

  it('are absent from well-formed URLs', () => {
    for (const input of [
      'https://example.com:8443/a;b/%C3%A9?c=d&e#f/?',
      'https://bücher.example/é',
      'http://[::1]/',
      'mailto:a@example.com',
    ]) {
      assert.deepEqual(parseUrl(input).errors, [], input);
    }
  });
});
