import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as urllib from '../../src/core/urllib';
import { ValueError } from '../../src/core/urllib/value-error';

const CASES = readFileSync('test/cases/urllib.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function orRaises(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof ValueError) return { raises: true };
    throw error;
  }
}

function answer({ call, args, result: expected }) {
  const result = urllib[call](...args);
  if (result instanceof Map) return Object.fromEntries(result);
  if (result.scheme === undefined) return result;
  return Object.fromEntries(Object.keys(expected).map((name) => [name, orRaises(() => result[name])]));
}

describe('urllib', () => {
  for (const name of Object.keys(urllib)) {
    it(`${name} gives the answers recorded from CPython 3.15.1`, () => {
      const cases = CASES.filter(({ call }) => call === name);
      assert.ok(cases.length > 0);
      for (const recorded of cases) assert.deepEqual({ ...recorded, result: orRaises(() => answer(recorded)) }, recorded);
    });
  }

  // The rest was also asked of CPython 3.15.1.
  it('takes only an IPv6 or future address in brackets', () => {
    for (const netloc of ['[::1]x', 'x[::1]', '[a]@h', '[v1.]', '[1.2.3.4]', '[::1%]', '[::1%a%b]', '[::01.2.3.4]']) {
      assert.throws(() => urllib.urlsplit(`//${netloc}`), ValueError, netloc);
    }
    assert.equal(urllib.urlsplit('//[V1.a]').hostname, 'v1.a');
  });

  it('joins as Python does where that is not RFC 3986', () => {
    assert.equal(urllib.urljoin('http://a//b//c', 'd'), 'http://a/b/d');
    assert.equal(urllib.urljoin('/a', '../../b'), 'b');
    assert.equal(urllib.urljoin('http://a/b?q#f', '//'), 'http://a/b?q#f');
    assert.equal(urllib.urljoin('http://a/b?q#f', '?'), 'http://a/b?');
    assert.equal(urllib.urljoin('x://a/b', 'c'), 'c');
  });

  it('keeps the slashes before params with no path', () => {
    assert.equal(urllib.urlunparse(['http', '', '', '80', '', '']), 'http:///;80');
  });

  it('replaces each broken UTF-8 sequence once', () => {
    assert.equal(urllib.unquote('%F0%9F%98a%ED%A0%80%C3é'), '\ufffda\ufffd\ufffd\ufffd\ufffdé');
  });

  it('honours safe, doseq and strict_parsing', () => {
    assert.equal(urllib.quote('é%~/', 'é%'), '%C3%A9%~%2F');
    assert.equal(urllib.urlencode({ a: ['1', 2], b: null, c: true }, true), 'a=1&a=2&b=None&c=True');
    assert.throws(() => urllib.parse_qsl('a=1&&b=2', false, true), ValueError);
    assert.throws(() => urllib.quote('\ud800'), ValueError);
  });

  it('keeps keys that an object would not', () => {
    assert.deepEqual(
      [...urllib.parse_qs('__proto__=a&2=b&1=c')],
      [
        ['__proto__', ['a']],
        ['2', ['b']],
        ['1', ['c']],
      ],
    );
  });
});
