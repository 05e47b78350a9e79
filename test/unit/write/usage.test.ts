import assert from 'node:assert/strict';
import { normalizeText } from '../../../src/core';
import { opened } from './support';

/** Each URL names its usage in its path. */
const expand = (text) => text.replace(/LINK|VALUE|RECORD/g, (usage) => `https://example.com/${usage.toLowerCase()}`);

const FILES = [
  ['a.md', 'See LINK, [a](LINK), <LINK>, "LINK" and `VALUE` or ``a ` VALUE``.\n\n[b]: LINK\n'],
  ['a.md', '---\nurl: VALUE\n---\nLINK\n\n```\nVALUE\n```\n\n    VALUE\n\n- a\n\n    LINK\n'],
  ['a.md', '<a href="LINK" data-id="VALUE">LINK</a> <code>VALUE</code> LINK\n<pre>\n\nVALUE\n</pre>\n<!-- VALUE -->'],
  ['a.md', '```php\n<?php\n```\nUse `<script>` or `{{`, as LINK says.\n{% highlight sh %}\nVALUE\n{% endhighlight %}\nLINK'],
  ['a.md', 'Run curl VALUE\nSet proxy=VALUE\nSee LINK'],
  ['a.html', '<a title="a>b" href="LINK" data-x="VALUE">LINK</a><img srcset="LINK 1x, LINK 2x"><input value=VALUE>'],
  ['a.html', '<script>i<n; a = "VALUE"</script><style>a{b:url(LINK)}</style><p style="b:url(LINK)" onclick="a>b&&f(\'VALUE\')">LINK'],
  ['a.html', '---\nredirect_to: VALUE\n---\n<pre>VALUE</pre>{{ f(x, "VALUE") }}<meta content="VALUE"><a href="LINK">'],
  ['a.html', '<code><a href="LINK">VALUE</a></code><pre>&lt;a href="VALUE"></pre><textarea><a href="VALUE"></textarea>'],
  ['a.rst', '.. glossary::\n\n   Term\n      See LINK\n\n      .. code::\n\n         VALUE\n'],
  ['a.adoc', 'image:LINK[a,link=LINK]'],
  ['a.vue', '<a href="LINK" :href="\'VALUE\'">{ a ? "VALUE" : b }</a>'],
  ['a.scss', '$a: "VALUE"; @import "LINK"; a { b: url(LINK) } /* VALUE */'],
  [
    'a.rst',
    'See `a <LINK>`_, ``VALUE`` and::\n\n   VALUE\n\nLINK\n\n.. code:: sh\n\n   VALUE\n\n.. note::\n\n   LINK\n\n>>> f\nVALUE\n\n.. _a: LINK',
  ],
  ['a.adoc', ':base: VALUE\n\nLINK[a] `VALUE`\n\n----\nVALUE\n----\n\n[source]\nVALUE\n\n VALUE\n\nLINK'],
  ['a.tex', '\\url{LINK} \\verb|VALUE| \\begin{lstlisting}\nVALUE\n\\end{lstlisting} \\href{LINK}{a}'],
  ['notes.txt', 'Dear all,\nsee LINK for more.\n$ wget VALUE\n'],
  ['README', 'See LINK.'],
  ['urls.txt', 'LINK\nLINK\nLINK\n'],
  ['stdin', 'LINK\nLINK\nLINK\n'],
  ['stdin', 'LINK\n'],
  ['stdin', 'LINK\r\nLINK'],
  ['CNAME', 'VALUE\n'],
  ['stdin', 'proxy_pass VALUE;'],
  ['sitemap.xml', '<urlset a="VALUE"><url><loc>LINK</loc></url></urlset>'],
  ['requirements-dev.txt', 'VALUE\n'],
  ['allowlist.txt', 'VALUE\nVALUE\nVALUE\n'],
  ['.buildpacks', 'VALUE\nVALUE\nVALUE\n'],
  ['Caddyfile', 'see VALUE'],
  ['a.csv', 'url\nVALUE\nVALUE\n'],
  ['a.js', '// See VALUE'],
  ['test/fixtures/a.md', '[a](VALUE)'],
  ['test/README.md', '[a](LINK)'],
  ['a.patch', '+see RECORD'],
  ['change.txt', '--- a\n+++ b\n@@ -1 +1 @@\n-see RECORD\n'],
  ['app.log.1', 'got RECORD'],
  ['out.txt', '2026-02-03 10:00:00 got RECORD\n2026-02-03 10:00:01 got RECORD\n'],
  ['a.har', '{"log":{"entries":[{"request":{"url":"RECORD"}}]}}'],
];

describe('links, values and records', () => {
  for (const [name, text] of FILES) {
    it(`${name}: ${JSON.stringify(text.slice(0, 40))}`, () => {
      for (const saved of [text, text.replace(/\r?\n/g, '\r\n')])
        assert.deepEqual(
          opened(name, expand(saved)).urls.map(({ usage }) => usage.toUpperCase()),
          text.match(/LINK|VALUE|RECORD/g),
        );
    });
  }

  const ODD = 'HTTP://Example.com/a';
  for (const [name, text] of [
    ['a.json', `{\n  "${ODD}": 1\n}`],
    ['a.yaml', `${ODD}: 1\n"${ODD}/b":\n  - 2\n`],
    ['a.toml', `"${ODD}" = 1\n[mirror."${ODD}"]\n`],
    ['a.rb', `a = { '${ODD}' => 1 }\na["${ODD}"]`],
    ['.gitconfig', `[url "${ODD}"]\n`],
    ['parser_test.go', `parse("${ODD}")`],
    ['a.log', `got ${ODD}`],
  ]) {
    it(`stays in ${name} even everywhere`, () => assert.equal(normalizeText(text, name, { everywhere: true }), text));
  }

  it('reads lone carriage returns as line ends, and keeps them', () => {
    assert.equal(normalizeText('```\rHTTP://A.com/\r```\rHTTP://B.com/\r', 'a.md'), '```\rHTTP://A.com/\r```\rhttp://b.com/\r');
    assert.equal(normalizeText('HTTP://A.com/\r'.repeat(3), 'urls.txt'), 'http://a.com/\r'.repeat(3));
  });

  it('takes neither an item nor a branch for a key', () => {
    for (const text of [`["${ODD}"]`, `a ? "${ODD}" : b`, `a ?\n  "${ODD}" :\n  b`])
      assert.equal(normalizeText(text, 'a.js', { everywhere: true }), text.replace(ODD, ODD.toLowerCase()));
  });
});
