// The generated code is run by the real clients, against a server on the loopback address that notes what it receives.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import fc from 'fast-check';
import { asCurl, asJavaScript, asPython } from '../../../src/core/convert/code';

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

/** What follows the origin, and the request line's target where that is not the same. */
const TARGETS = [
  ['/a?x=1&y=a+b'],
  ['/%7Ea%2b?sig=a%2bb%7E%2F%3d'],
  ['/a%2Fb?X-Amz-Signature=a%2Bb%3D'],
  ['/a?ids[]=1&q={a,b}&r=100%'],
  ['/a?'],
  ['//a//b'],
  ['?a=%7e', '/?a=%7e'],
  ['/é b?q=é b#é#', '/%C3%A9%20b?q=%C3%A9%20b'],
  ['/a/%2E%2e/b/./c?%41', '/b/c?%41'],
];

const CREDENTIALS = [
  ['ann:p@ss', 'ann:p@ss'],
  ['ann@corp.example:p%40:ss', 'ann@corp.example:p@:ss'],
  ['ann:p#s/s?', 'ann:p#s/s?'],
  ['ann:é€"\'%5C $(a)%', 'ann:é€"\'\\ $(a)%'],
  ['token', 'token:'],
];

const unit = fc.constantFrom(
  ...'\'"\\`$(){}[]!&;|<>*?~%-^ \t\n\0\x1b\x7fé😀\u2028\u202ea',
  '$(echo a)',
  '${a}',
  "'''",
  '%2f',
  '%41',
  '%2F',
);
const queries = fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 4, numRuns: 60 }).map((text) => `/?${text}a`);
const everyEscape = Array.from({ length: 128 }, (_, code) => `/a%${code.toString(16).toUpperCase().padStart(2, '0')}`);

describe('generated code, when run', function () {
  this.timeout(120_000);
  let received;
  let host;
  const server = createServer((socket) => {
    let head = '';
    socket.on('data', (bytes) => {
      head += bytes.toString('latin1');
      if (!head.endsWith('\r\n\r\n')) return;
      const basic = /^authorization: Basic (\S+)/im.exec(head);
      received.push([/^GET (.*) HTTP/.exec(head)[1], basic && Buffer.from(basic[1], 'base64').toString()]);
      socket.end('HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n');
    });
  });
  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host = `127.0.0.1:${server.address().port}`;
  });
  after(() => server.close());

  /** `respelt` is what the client cannot help doing to a target. */
  async function check(generate, [program, ...args], { extra = [], respelt = (target) => target } = {}) {
    const cases = [
      ...TARGETS.map(([written, sent = written]) => [`http://${host}${written}`, sent, null]),
      ...queries.map((query) => [`http://${host}${query}`, query.replace(/[^!-~]+/g, encodeURIComponent), null]),
      ...extra.map((target) => [`http://${host}${target}`, target, null]),
      ...CREDENTIALS.flatMap(([written, sent]) => ['/a', '/%7e'].map((path) => [`http://${written}@${host}${path}`, path, sent])),
      [`${host}/no-scheme`, '/no-scheme', null],
    ];
    received = [];
    const child = spawn(program, args, { stdio: ['pipe', 'ignore', 'inherit'], env: { ...process.env, no_proxy: '*', NO_PROXY: '*' } });
    child.stdin.end(generate(cases.map(([url]) => url)));
    assert.deepEqual(await once(child, 'exit'), [0, null]);
    assert.deepEqual(
      received,
      cases.map(([, target, credentials]) => [respelt(target), credentials]),
    );
  }

  it('sends the very bytes with curl', async function () {
    if (!succeeds('sh', '-c', 'curl --version')) this.skip();
    await check((urls) => `curl() { command curl -q -sS "$@"; }\n${asCurl(urls)}`, ['sh', '-e']);
  });

  it('sends the very bytes with Python', async function () {
    const pythons = ['python3', '/usr/bin/python3'].filter((python) => succeeds(python, '-c', 'import requests'));
    if (pythons.length === 0) this.skip();
    for (const python of pythons) await check(asPython, [python, '-'], { extra: everyEscape });
  });

  it('sends what a browser would with fetch', () => {
    const respelt = (target) => target.replace(/["'<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    // Node's fetch drops an empty query in some versions.
    const generate = (urls) => asJavaScript(urls.map((url) => url.replace(/\/a\?$/, '/a')));
    return check(generate, [process.execPath, '--input-type=module'], { respelt: (target) => respelt(target).replace(/^\/a\?$/, '/a') });
  });
});

describe('generated code', () => {
  it('is one plain call for an ordinary URL', () => {
    const url = 'https://a.example/a%2Fb?q=a+b#top';
    assert.deepEqual(
      [asCurl, asPython, asJavaScript].map((generate) => generate([url])),
      [`curl '${url}'`, `import requests\n\nresponse = requests.get("${url}")`, `const response = await fetch("${url}");`],
    );
  });

  it('gives a host a scheme and its ASCII spelling, and leaves a path as it is', () => {
    assert.equal(asCurl(['bücher.example/a', 'localhost:3000']), "curl 'https://xn--bcher-kva.example/a'\ncurl 'http://localhost:3000'");
    assert.equal(asJavaScript(['/api?x=1']), 'const response = await fetch("/api?x=1");');
  });

  it('keeps text that is no URL from being an option, or steering a terminal', () => {
    assert.equal(asCurl(['-o']), "curl -- '-o'");
    const texts = queries.flatMap((query) => [query, `https://a.example${query}#\u{e0041}`]);
    for (const generate of [asCurl, asPython, asJavaScript]) assert.doesNotMatch(generate(texts), /(?!\n)[\p{C}\p{Zl}]/u);
  });
});
