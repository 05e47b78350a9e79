import assert from 'node:assert/strict';
import { chmodSync, linkSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { project } from './support';

const onPosix = process.platform === 'win32' ? it.skip : it;

describe('url-lens check', () => {
  const NOTES = 'Fine: HTTP://Example.com/\r\n<a href="https://me:hunter2@a.com/?a&amp;b=%zz">\r\nhttps://b.com:99999/ url-lens-ignore\r\n';

  it('prints what Problems would show, masked, and exits 1', () => {
    const { stdout, status } = project({ 'a.html': `\ufeff${NOTES}` }).run(['check', 'a.html']);
    assert.match(stdout, /^a\.html:2:44: warning: .* \[bad-escape\] https:\/\/me:••••••@a\.com\/\?a&b=%zz\n$/);
    assert.equal(status, 1);
  });

  it('exits 0 on a clean file, and 2 if any file is unreadable', () => {
    const { run } = project({ 'a.html': NOTES, 'b.md': 'https://a.com/' });
    assert.deepEqual(
      [['b.md'], ['gone.md', 'a.html'], ['b.md', '--rule', 'x=off'], ['b.md', '--rule', 'space=loud']].map(
        (args) => run(['check', ...args]).status,
      ),
      [0, 2, 2, 2],
    );
  });

  it("takes the editor's settings, a named file and flags", () => {
    const { run } = project({
      'site/.vscode/settings.json':
        '{ // ours\n "urlLens.rules.tracking-parameter": "error", "urlLens.trackingParameters": ["ref"], "urlLens.ignoreFiles": ["old/**"], }',
      'site/a.md': 'https://a.com/?ref=1',
      'site/old/b.md': 'https://a.com/?ref=1',
      'other.json': '{ "urlLens": { "rules": { "underscore": "warning" } } }',
      'broken.json': '{\n"a" 1 }',
    });
    const count = (args, input) => run(['check', ...args], input).stdout.split('\n').length - 1;
    assert.equal(count(['site']), 1);
    for (const flags of [['--no-settings'], ['--ignore-host', 'a.com'], ['--ignore-file', '*.md'], ['--rule', 'tracking-parameter=hint']])
      assert.equal(count(['site', ...flags]), 0);
    assert.equal(count(['--settings', 'other.json'], 'https://a.com/a_b'), 1);
    assert.match(run(['check', 'site', '--settings', 'broken.json']).stderr, /broken\.json:2: The settings are not valid JSON/);
  });
});

describe('url-lens fix', () => {
  const BEFORE = 'é HTTPS://Example.com:443/a\r\nsame\nhttps://me:hunter2@B.com/';
  const AFTER = 'é https://example.com/a\r\nsame\nhttps://me:hunter2@b.com/';

  it('changes no other byte, in any encoding', () => {
    const wide = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const [encode, ...flags] of [
      [(text) => Buffer.from(text)],
      [(text) => Buffer.from(`\ufeff${text}`)],
      [(text) => Buffer.from(`\ufeff\ufeff${text}`)],
      [wide],
      [(text) => wide(text).swap16()],
      [(text) => Buffer.from(`\x80\x81${text}`, 'latin1'), '--encoding', 'windows-1252'],
    ]) {
      const { run, read, list } = project({ 'a.md': encode(BEFORE) });
      assert.deepEqual([run(['fix', 'a.md', ...flags]).status, read('a.md', null), list()], [0, encode(AFTER), ['a.md']]);
    }
  });

  onPosix('keeps the mode and a symbolic link', () => {
    const { run, read, path } = project({ 'a.md': BEFORE });
    chmodSync(path('a.md'), 0o751);
    symlinkSync('a.md', path('link.md'));
    run(['fix', 'link.md']);
    assert.deepEqual(
      [read('a.md'), statSync(path('a.md')).mode & 0o777, lstatSync(path('link.md')).isSymbolicLink()],
      [AFTER, 0o751, true],
    );
  });

  it('leaves a file alone, and says why', () => {
    const files = {
      'a.md.gz': gzipSync(BEFORE),
      'latin.md': Buffer.from(BEFORE, 'latin1'),
      'linked.md': Buffer.from(BEFORE),
      'locked.md': Buffer.from(BEFORE),
    };
    const { run, read, path } = project(files);
    linkSync(path('linked.md'), path('twin.md'));
    chmodSync(path('locked.md'), 0o444);
    const { status, stderr } = run(['fix', ...Object.keys(files)]);
    assert.equal(status, 2);
    assert.match(stderr, /compressed.*\n.*not valid UTF-8.*\n.*hard links.*\n.*read-only/);
    for (const [name, bytes] of Object.entries(files)) assert.deepEqual(read(name, null), bytes);
  });

  it('previews with --diff', () => {
    const { run, read } = project({ 'a.md': BEFORE });
    const noNewline = '\n\\ No newline at end of file\n';
    assert.equal(
      run(['fix', 'a.md', '--diff']).stdout,
      '--- a.md\n+++ a.md\n@@ -1 +1 @@\n-é HTTPS://Example.com:443/a\r\n+é https://example.com/a\r\n' +
        `@@ -3 +3 @@\n-https://me:••••••@B.com/${noNewline}+https://me:••••••@b.com/${noNewline}`,
    );
    assert.match(run(['fix', 'a.md', '--diff', '--reveal']).stdout, /hunter2/);
    assert.equal(read('a.md'), BEFORE);
  });

  it('masks the secrets of every URL on a changed line of the diff, wherever earlier fixes have moved it', () => {
    const lines = [
      'HTTP://a.com:80/x/../y',
      'See https://u:first@b.com/',
      'https://u:second@c.com/ HTTP://d.com:80/ https://e.com/?token=third',
    ];
    assert.deepEqual(
      project({ 'a.md': `${lines.join('\n')}\n` })
        .run(['fix', 'a.md', '--diff'])
        .stdout.split('\n')
        .slice(5),
      [
        '@@ -3 +3 @@',
        '-https://u:••••••@c.com/ HTTP://d.com:80/ https://e.com/?token=••••••',
        '+https://u:••••••@c.com/ http://d.com/ https://e.com/?token=••••••',
        '',
      ],
    );
  });

  it('filters standard input', () => {
    const { run } = project();
    assert.deepEqual([run(['fix'], BEFORE).stdout, run(['fix', '-'], AFTER).stdout], [AFTER, AFTER]);
  });
});

describe('url-lens parse', () => {
  const URL = `HTTPS://me:hunter2@Shop.Example.co.uk/a%20b?next=${encodeURIComponent('https://b.com/?x=1')}&flag#top`;

  it('shows components, nested values and the normalized form', () => {
    const { stdout, status } = project().run(['parse', URL, '--readers']);
    assert.match(
      stdout,
      /domain +example\.co\.uk\n[^]*next +https:\/\/b\.com\/\?x=1\n +\(URL\)[^]*flag +\(no value\)[^]*Normalized\n {2}https:[^]*Python/,
    );
    assert.deepEqual([stdout.includes('hunter2'), status], [false, 0]);
  });

  it('gives JSON, masked until revealed', () => {
    const { json } = project();
    assert.doesNotMatch(JSON.stringify(json(['parse', '-'], `${URL}\n`)), /hunter2/);
    assert.deepEqual([json(['parse', URL]).standard.password, json(['parse', URL, '--reveal']).standard.password], ['••••••', 'hunter2']);
    assert.equal(json(['parse', '../b', '--base', 'https://a.com/x/y']).standard.href, 'https://a.com/b');
  });

  it('exits 1 for a URL that is not valid', () => {
    const { stdout, status } = project().run(['parse', 'https://a.com:99999/']);
    assert.deepEqual([/port is above 65535/.test(stdout), status], [true, 1]);
  });
});
