import assert from 'node:assert/strict';
import { chooseSyntax, findUrls } from '../../../src/core/scan';

const raw = String.raw;

const CASES = {
  template: [
    ['a.md', 'http://host:port/ and http://HOST:8080/ and https://<your-domain>/ and https://YOUR_SITE.example/ and http://192.168.x.x/'],
    ['a.md', 'http://[host]/ and https://example.com/.../a and https://example.com/search?q=%s and http://localhost:$PORT'],
    ['a.js', '// as in https://a:b/c'],
    ['Makefile', 'curl https://Example.com/$@'],
    ['.env', 'A=postgres://u:$PASSWORD@db/a\nB=postgres://u:${P#x}@db/a\nC=postgres://u:p@HOST/a\nD=http://host:port/@a'],
    ['a.bat', 'curl https://example.com/%VERSION%/a'],
    ['a.c', 'snprintf(b, n, "https://Example.com/%2d.png", i);'],
    ['a.py', 'u = "https://Example.com/%2d.png" % i\nv = "https://example.com/%Y/%m/%d"'],
    ['a.swift', raw`let u = "https://example.com/\(id)"`],
  ],
  pattern: [
    ['a.js', raw`new RegExp("https://Example.com/a"); s.match(/https:\/\/Example.com/);`],
    ['a.rb', raw`a = %r{https://Example.com/a}; puts /https:\/\/Example.com/`],
    ['a.json', '["https://*.Example.com/", "https://Example.com/*"]'],
    ['a.js', raw`// not http\://example.com/`],
    ['a.sh', "sed 's#http://Example.com#x#'"],
  ],
  prefix: [
    ['a.js', 'f("https://Example.com/a/" + id); u.replace("http://Example.com:80", ""); const base = "http://localhost:";'],
    ['a.go', 'strings.HasPrefix(u, "https://Example.com:443")'],
    ['a.py', 'u = ("https://Example.com/a/.."\n     "b")'],
    ['a.lua', 'u = "http://Example.com:80" .. n'],
    ['a.sql', "SELECT 'http://Example.com:80' || n WHERE u LIKE 'http://Example.com/a_'"],
  ],
  identifier: [
    ['a.js', 'document.createElementNS("http://Example.org/ns", "a"); const SVG_NS = "http://Example.org/ns"; a === "http://Example.org/"'],
    ['a.json', '{"redirect_uris": ["https://Example.com:443/a", "https://Example.com:443/b"], "@context": "http://Example.org"}'],
    ['a.yaml', 'redirect-uris:\n  - https://Example.com:443/a\n  - https://Example.com:443/b\nissuer: https://Example.com'],
    ['.env', 'OAUTH_REDIRECT_URI=https://Example.com:443/cb'],
    ['a.js', 'assertSame(f(1), 2); assertPort(env, "", "http://example.com:80"); uri.normalize("HTTP://Example.com")'],
  ],
  undefined: [
    ['a.md', 'https://Example.com/50%sale and https://example.com/a?$filter=b and http://localhost:abc/ and HTTP://EXAMPLE.COM/A'],
    ['a.md', 'http://[2001:db8::1]/ and https://example.com/a...b and https://example.com/?q={"a":1} and https://example.com/c++'],
    ['a.js', 'fetch("https://Example.com/a%2db"); const all = ["https://Example.com/a", "https://Example.com/b"];'],
    ['.env', 'A=postgres://shop:fake#word@db.example/a\nB=mysql://u:PASS/1@db\nC=redis://:a$bc*[d%s?@cache\nD=amqp://u:import?x@mq'],
    ['test/latest.js', 'latest("https://Example.com/")'],
    ['a.test.js', '// See https://Example.com/'],
    ['a.json', '{"redirect_uri": "x", "home": "https://Example.com/", "options": "https://Example.com/b"}'],
    ['a.txt', 'https://example.com/$a\nhttps://example.com/b*\nhttps://example.com/%s'],
  ],
};

describe('finder: URLs that are left alone', () => {
  for (const [role, cases] of Object.entries(CASES)) {
    for (const [fileName, text] of cases) {
      it(`${role}: ${JSON.stringify(text).slice(1, 90)}`, () => {
        const syntax = chooseSyntax(text, fileName);
        const urls = [...findUrls(text, fileName)];
        assert.equal(urls.length, text.match(/:\\?\/\\?\//g).length);
        assert.deepEqual(
          urls.map((url) => `${url.value} ${syntax.roleOf(text, url)}`),
          urls.map((url) => `${url.value} ${role}`),
        );
      });
    }
  }
});
