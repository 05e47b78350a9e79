import { itFinds } from './marked';

const raw = String.raw;

describe('finder: HTML, XML and CSS', () => {
  itFinds([
    ['a.html', '<a href=⟦https://example.com/a?b=1⟧ class=x><a href=⟦https://example.com/c⟧>c</a>'],
    ['a.html', '<a href="⟦https://example.com/my file.pdf⟧ ">x</a><p>See ⟦https://example.com/a⟧.</p>'],
    ['a.html', '<meta http-equiv="refresh" content="0; url=⟦https://example.com/a⟧">'],
    ['a.html', '<p style="background:url(⟦https://example.com/a.png⟧)" onclick="go(\'⟦https://example.com/b⟧\')">'],
    ['a.html', '<p style="background:url(&quot;⟦https://example.com/a.png⟧&quot;)">⟦https://example.com/b⟧&nbsp;x'],
    ['a.html', raw`<script>var u = "⟦https:\/\/example.com\/a?b=1\u0026c=2⟧";</script>`, 'https://example.com/a?b=1&c=2'],
    ['a.html', '<a href="⟦https:&#x2F;&#x2F;example.com&#x2F;a⟧">', 'https://example.com/a'],
    ['a.html', '<a href="⟦https://example.com/?a=1&copy=2&amp;b=3⟧">', 'https://example.com/?a=1&copy=2&b=3'],
    ['a.html', '<a href="⟦https://example.com/<%= a + "b" %>/c⟧"><a href="⟦https://example.com/{% url "a" %}⟧">'],
    ['a.php', '<a href="⟦https://example.com/<?= $id ?>/c⟧">'],
    ['a.xml', '<url>\n  ⟦https://example.org/wiki/Acme_Inc.⟧\n</url><!-- ⟦https://example.com/a⟧-->'],
    ['a.xml', '<a xsi:schemaLocation="⟦http://example.org/ns⟧ ⟦http://example.org/ns.xsd⟧"/>'],
    ['a.css', '@import url( ⟦https://example.com/css?f=A:1;2|B⟧ );/*⟦https://example.com/a⟧*/b{}'],
    ['a.css', raw`a{b:url(⟦https://example.com/a\(1\).png⟧)}`, 'https://example.com/a(1).png'],
  ]);
});

describe('finder: code', () => {
  itFinds([
    ['a.js', '// See ⟦https://example.com/a⟧.\n/* ⟦https://example.com/b⟧ */ /*⟦https://example.com/c⟧*/ // "⟦https://example.com/d⟧" x'],
    ['a.js', '// He said "⟦https://example.com/a⟧."\nconst u = "⟦https://example.org/wiki/Acme_Inc.⟧";'],
    ['a.js', raw`f('⟦https://example.org/Ohm\'s⟧', "a\n⟦https://example.com/b⟧\tc")`, "https://example.org/Ohm's", 'https://example.com/b'],
    ['a.js', 'f("⟦https://example.com/{⟧" + a + "}", \'see ⟦https://example.com/b⟧\'+c)'],
    ['a.js', 'f(`⟦https://example.com/${a ? `b` : "c"}/${d({ e: 1 })}⟧`)'],
    ['a.js', '// ⟦https://archive.example.org/web/*/https://example.com⟧'],
    ['a.ts', raw`/** ⟦https://example.com/\@scope/a⟧ */`, 'https://example.com/@scope/a'],
    ['a.py', 'u = f"⟦https://example.com/{d[\'k\']}/{a + b}⟧"'],
    ['a.py', raw`u = r"⟦https://example.com/\new⟧"`, raw`https://example.com/\new`],
    ['a.rb', 'u = "⟦https://example.com/#{a + "b"}/c⟧"'],
    ['a.swift', raw`let u = "⟦https://example.com/\(id)/c⟧"`],
    ['a.c', raw`printf("\x1b[4m⟦https://example.com/a⟧\033[0m\n");`],
    ['a.go', 'var u = `⟦https://example.com/a\\b⟧`', 'https://example.com/a\\b'],
    ['a.sql', "SELECT '⟦https://example.org/Ohm''s⟧', '⟦https://example.com/⟧';", "https://example.org/Ohm's", 'https://example.com/'],
    ['a.json', raw`{"a":"{\"u\":\"⟦https:\\\/\\\/example.com\\\/a⟧\"}"}`, 'https://example.com/a'],
    ['a.json', raw`{"a":"\u003ca href=\"⟦https://example.com/a⟧\"\u003e⟦https://example.com/b⟧\u003c/a\u003e"}`],
    [
      'a.json',
      raw`{"a":"\u8bf7\uff1a⟦https://example.com/a⟧\u3002 x","b":"⟦https://example.com/\ud83c\udf89⟧"}`,
      'https://example.com/a',
      'https://example.com/🎉',
    ],
    ['a.json', raw`{"a":"⟦https:\u002F\u002Fexample.com\u002Fa⟧"}`, 'https://example.com/a'],
    ['a.json', '{"a":"⟦https://example.com/a⟧ is down","b":"⟦https://example.com/a)⟧","c":"[x](⟦https://example.com/c⟧)"}'],
  ]);
});

describe('finder: settings', () => {
  itFinds([
    ['a.yaml', 'a: ⟦https://example.com/a#b⟧ # note\nb:\n  - ⟦https://example.org/wiki/Yahoo!⟧\nc: {u: ⟦https://example.com/c⟧, n: 1}'],
    ['a.yaml', 'a: |\n  Docs: ⟦https://example.com/a⟧.\n# see: ⟦https://example.com/b⟧.'],
    ['a.yaml', raw`a: "see ⟦https://example.com/a⟧\nnext"`],
    ['.env.local', "A=⟦postgres://u:p#a(ss@db/app⟧\nexport B='⟦https://example.com/?a=1&b=2⟧'\r\nC=⟦https://example.com/c⟧ # note"],
    ['a.ini', '[a]\nurl = ⟦https://example.com/a;b⟧ ; note'],
    ['a.properties', raw`u=⟦jdbc\:mysql\://db\:3306/app?a\=1⟧`, 'jdbc:mysql://db:3306/app?a=1'],
    ['a.properties', 'u=⟦https://example.com/a⟧,\\\n  ⟦https://example.com/b⟧'],
    ['a.toml', "a = '⟦https://example.com/a\\b⟧'", 'https://example.com/a\\b'],
    ['nginx.conf', 'proxy_pass ⟦http://127.0.0.1:8080⟧;\nreturn 301 ⟦https://$host$request_uri⟧;'],
  ]);
});

describe('finder: shell', () => {
  itFinds([
    ['a.sh', 'curl ⟦https://example.com/a⟧&&echo ok; v=$(curl ⟦https://example.com/b⟧); curl ⟦https://example.com/c⟧>out'],
    ['a.sh', 'curl ⟦https://example.com/?a=1⟧&b=2'],
    ['a.sh', 'curl "⟦https://example.com/$(uname -s)/${V:-1}?a=1&b=2⟧" ⟦https://example.com/$(uname -m).tgz⟧'],
    ['a.sh', 'echo "see ⟦https://example.com/?a=1&b=2⟧." # and ⟦https://example.com/?c=1&d=2⟧.'],
    ['a.sh', 'sh -c "$(curl -fsS ⟦https://example.com/i.sh⟧)"'],
    ['a.sh', raw`curl '⟦https://example.org/Ohm'\''s⟧'`, "https://example.org/Ohm's"],
    ['a.sh', raw`printf "⟦https://example.com/a⟧\n"; printf '⟦https://example.com/b⟧\n'`],
    ['a.sh', 'cat <<EOF\n⟦https://example.com/?a=1&b=2⟧\nEOF\ncurl \\\n  ⟦https://example.com/a⟧;ls'],
    ['Dockerfile', 'RUN curl ⟦https://example.com/a⟧|sh'],
  ]);
});
