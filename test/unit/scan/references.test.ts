import assert from 'node:assert/strict';
import { chooseSyntax, findUrls } from '../../../src/core/scan';
import { itFinds } from './marked';

describe('finder: references', () => {
  itFinds(
    [
      [
        'a.md',
        '[a](⟦b.md⟧) ![c](⟦../c.png?raw=1⟧ "t") [![d](⟦d.svg⟧)](⟦/e⟧) [f](<⟦my file.md⟧>) [g](#top) [h](tel:123) [i]()\n\n[j]: ⟦k/l.md⟧',
      ],
      ['a.md', '`[a](b.md)`\n\n[Note]: this is a sentence\n\n```\n[a](b.md)\nGET ⟦/items?page=1⟧ HTTP/1.1\n```'],
      ['a.md', '见[文档](⟦a.md⟧)和word[b](⟦b.md⟧)'],
      [
        'a.html',
        '<a href="⟦a?x=1&amp;y=2⟧"><img src=⟦//cdn.example.net/c.png⟧><form action=\'⟦?page=2⟧\'>',
        'a?x=1&y=2',
        '//cdn.example.net/c.png',
        '?page=2',
      ],
      ['a.html', '<img srcset="⟦a.png⟧ 1x, ⟦b.png⟧ 2x" style="background:url(⟦c.png⟧)"><style>a{b:url(\'⟦d.png⟧\')}</style>'],
      [
        'a.html',
        '<a href="javascript:go()" title="a/b"><a :href="link"><a href="{{ link }}"><a href={link}><a href="@Model.Link"><a href="">',
      ],
      ['a.html', '<a href="⟦{{ base }}/a.css⟧"><!-- <a href="b"> --><script>a.href = "c"; get("⟦/d?e=1⟧")</script>'],
      [
        'a.css',
        '@import "⟦a.css⟧"; @import "mixins"; a{b:url(⟦../f.woff?v=1#x⟧);c:url(#clip);d:url($icon);e:url(⟦data:image/png;base64,AA+/==⟧)}',
      ],
      ['a.css', 'a{b:url("⟦data:image/svg+xml,<svg xmlns=\'http://www.w3.org/2000/svg\'></svg>⟧")}'],
      ['a.js', "fetch('⟦/api/items?x=1&y=2⟧'); fetch(`⟦${BASE}/admin?code=400⟧`); load('⟦//cdn.example.com/a.js⟧', '⟦search.php?q=a b⟧')"],
      [
        'a.js',
        "const t = ok ? a : b; read('/etc/hosts'); /a?b=c/.test(s); `${dir}/a.txt`; 'a/b ?c=d'; //example.com/a\n'SELECT a/b WHERE c=?'",
      ],
      ['a.js', "f('/a?b=(c|d)+', '^/a?b=c', '/colou?r=\\\\d+')"],
      ['a.js', "go('⟦/login?next=https://example.com/⟧'); f(`⟦${apiUrl}/items⟧`, `⟦/items?${query}⟧`)"],
      ['a.py', 'get(f"⟦{base}/items?page={page}⟧", f"{root}/items", "⟦%s/items?page=1⟧" % base)'],
      ['a.sh', 'curl ⟦$API_URL/items⟧ "⟦$BASE/items?a=1&b=2⟧"; cd $BASE/src; ls /tmp/a?.txt'],
      ['a.sh', `echo "${'$some_name'.repeat(30)}" "⟦${'$some_name'.repeat(30)}?a=1⟧"`],
      ['a.yaml', 'path: ⟦/health?full=1⟧\nvolume: /data\nlink: "⟦{{host}}/items⟧"'],
      ['a.txt', 'Got ⟦https%3A%2F%2Fexample.com%2Fa%3Fb%3D1⟧. And ⟦https://example.com/?u=https%3A%2F%2Fexample.org⟧'],
      ['a.http', 'GET ⟦{{host}}/items?page=1⟧ HTTP/1.1\nAccept: a/b\n\n###\nPOST ⟦/items⟧\n\n{"a": 1}'],
      [
        'a.http',
        'GET ⟦https://example.com/comments\r\n    ?page=2\r\n    # &size=1\r\n    &q=a b⟧\r\nA: b',
        'https://example.com/comments?page=2&q=a b',
      ],
      ['a.http', 'POST ⟦https://example.com/login⟧\nA: b\n\nname=a\n&password=b'],
    ],
    { references: true },
  );

  it('finds none unless asked', () => {
    assert.deepEqual([...findUrls('[a](b.md) <img src="//cdn.example.com/a"> `/a?b=1` data:text/plain,a', 'a.md')], []);
  });

  it("gives a page's base", () => {
    const baseOf = (text) => chooseSyntax(text, 'a.html').base;
    assert.equal(
      baseOf('<!-- <base href="/old/"> --><BASE target=_top href=" https://example.com/?a&amp;b ">'),
      'https://example.com/?a&b',
    );
    assert.equal(baseOf('<base target="_top"><base href=/docs/>'), '/docs/');
    assert.equal(baseOf('<a href="/">'), undefined);
  });
});
