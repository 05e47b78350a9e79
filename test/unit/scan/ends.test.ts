import assert from 'node:assert/strict';
import { findUrls } from '../../../src/core';
import { isEndGuessed } from '../../../src/core/scan/guess';
import { itFinds } from './marked';

const raw = String.raw;

describe('finder: spaces in a literal', () => {
  itFinds([
    ['a.py', 'u = "⟦https://example.com/search?q=hello world&lang=en⟧"\nm = "⟦https://example.com/docs⟧ is where to look"'],
    ['a.js', 'get("⟦https://example.com/odata/Items?$filter=Price gt 5 and Name eq \'a b\'&$orderby=Name desc, Id⟧")'],
    ['a.js', 'get(`⟦https://example.com/?q=red shoes⟧`, \'⟦https://example.com/?f={"a": 1, "b": 2}⟧\')'],
    ['a.json', '{"db": "⟦mssql+pyodbc://u:p@db/app?driver=ODBC Driver 17 for SQL Server⟧"}'],
    ['a.yaml', "db: ⟦mssql://db/app?driver=ODBC Driver 17⟧ # note\nb: '⟦https://example.com/?q=a b⟧'"],
    ['a.ini', 'url = ⟦mssql://db/app?driver=ODBC Driver 17⟧\r\n'],
    ['a.properties', 'url=⟦jdbc:sqlserver://db:1433;applicationName=My App;password=a b⟧\nb="⟦https://example.com/?q=a b⟧"'],
    ['a.xml', '<add value="⟦https://example.com/?q=a b&amp;c=1⟧"/><u>⟦https://example.com/?q=a b⟧</u>'],
    ['a.sh', 'curl "⟦https://example.com/?q=a b⟧" \'⟦https://example.com/?q=c d⟧\' ⟦https://example.com/?q=e⟧ f'],
    ['a.md', 'Try `⟦https://example.com/?q=a b⟧` or ⟦https://example.com/?q=a⟧ b.\n\n```py\nget("⟦https://example.com/?q=a b⟧")\n```'],
    ['a.js', 'f("⟦https://example.com/?a=1⟧ could not be reached.", "⟦https://example.com/?a=1⟧ or ⟦https://example.org/⟧")'],
    ['a.js', 'f("⟦https://example.com/?a=1⟧ -o out", "⟦https://example.com/?a=1⟧ HTTP/1.1", "⟦https://example.com/?a=1#b⟧ c")'],
    ['a.js', 'f("⟦https://example.com/?id=1⟧ failed: %s", "⟦https://example.com/?id=1⟧ returned ", "⟦https://example.com⟧; see docs")'],
    ['a.js', 'f("⟦https://example.com/?s=Hi there&to=https://example.org/⟧", "⟦mailto:a@example.com?subject=a - b&body=See you soon.⟧")'],
    [
      'a.go',
      'f("⟦sqlserver://sa@db/a?app name=My App⟧", "⟦https://example.com/?q=is:open -author:me⟧", "⟦https://example.com/?q=Hello World!⟧")',
    ],
    ['a.php', `echo '<a href="⟦https://example.com/?id=⟧' . $id . '&b=1">', '<a href="⟦https://example.com/?id=⟧'+ id + '">';`],
    ['a.yml', '- A=⟦mssql://db/app?driver=ODBC Driver 17⟧\n- "B=⟦mysql://root:a b@db/app⟧"'],
    ['a.html', '<img srcset="⟦https://example.com/a?w=1⟧ 1x, ⟦https://example.com/a?w=2⟧ 2x">'],
  ]);
});

describe('finder: passwords', () => {
  itFinds([
    ['a.yml', '- A=⟦postgres://app:Kq7)x@db:5432/app⟧\n- B=⟦postgres://app:(a|b<c@db/app⟧'],
    ['a.md', 'Use (⟦https://ann:a)b@example.com/a⟧), ⟦redis://:a<b>c@cache⟧ or [x](⟦ftp://ann:a)b@example.com⟧).'],
    ['a.js', 'connect("⟦mysql://root:a<b@db/app⟧", "⟦mysql://root:it\'s(@db/app⟧")'],
    ['.env', 'DB="⟦mysql://root:correct horse@db.example.com/app⟧"\nB=⟦mysql://root:correct horse@db/app⟧'],
    ['a.txt', raw`⟦http://CORP\nancy:fake@proxy.example.com:8080⟧ and ⟦postgres://ann@srv:a@b)c@db/app⟧`],
    ['a.md', '|⟦http://localhost:3000⟧|ann@example.com|\n(⟦http://host:port⟧)ann@example.com'],
    ['a.js', 'f("⟦http://localhost:3000⟧ or ann@example.com", "⟦http://a:b⟧","c@example.com", `⟦http://${h}:${p}⟧ as ann@example.com`)'],
  ]);
});

describe('finder: other kinds of file', () => {
  itFinds([
    ['a.sql', raw`INSERT INTO p VALUES ('<img src=\"⟦http://example.com/a.png⟧\" />\n⟦http://example.com/b⟧\r\nc');`],
    ['a.sql', raw`VALUES ('⟦https://example.org/Ohm\'s⟧')`, "https://example.org/Ohm's"],
    ['tool.1', raw`See \fB⟦https://example.com/a\-b/\:c⟧\fR for more.`, 'https://example.com/a-b/c'],
    ['tool.in', '.TH TOOL 1\n' + raw`\fI\%⟦https://example.com/\(tiann⟧\fP\&.`, 'https://example.com/~ann'],
    ['a.bat', 'curl ⟦https://example.com/a%%20b?c=1^&d=2⟧&echo', 'https://example.com/a%20b?c=1&d=2'],
    ['a.cmd', 'start "" "⟦https://example.com/?a=1&b=%%2F⟧"', 'https://example.com/?a=1&b=%2F'],
    ['a.cmd', 'set "U=⟦https://example.com/?a=1&b=2⟧"\r\nREM see ⟦https://example.com/?a=1&b=2⟧.'],
    [
      'a.ini',
      'a = ⟦postgresql://app:p%%40ss@db/app⟧\nb = ⟦https://example.com/a%%20b⟧',
      'postgresql://app:p%40ss@db/app',
      'https://example.com/a%20b',
    ],
    ['a.cfg', 'a = ⟦sqlite:///%(here)s/app.db⟧'],
    ['a.properties', 'f=⟦https://example.com:443\\\n  0/x?a=1\\\r\n\t&b=2⟧\ng=1', 'https://example.com:4430/x?a=1&b=2'],
    ['a.properties', 'f=\\\n  ⟦jdbc:mysql://db/app?\\\n  a=1⟧', 'jdbc:mysql://db/app?a=1'],
    ['a.properties', '# ⟦https://example.com/a⟧\\\nb=1'],
    ['install', '#!/usr/bin/env bash\ncurl ⟦https://example.com/a⟧&&ls'],
    ['a.go', 'page := `<a href="⟦https://example.com/?a=1&amp;b=2⟧">`', 'https://example.com/?a=1&b=2'],
    ['a.py', 'get(src="⟦https://example.com/?a=1&amp;b=2⟧")', 'https://example.com/?a=1&amp;b=2'],
    ['a.xml', '<d>&lt;img src=&quot;⟦https://example.com/?a=1&amp;amp;b=2⟧&quot;&gt;</d>', 'https://example.com/?a=1&b=2'],
  ]);
});

describe('finder: regions', () => {
  const url = raw`https://example.com/?a=1&amp;b=a\_b`;
  const decoded = 'https://example.com/?a=1&b=a_b';
  itFinds([
    ['a.md', `\`\`\`\n⟦${url}⟧\n\`\`\`\n⟦${url}⟧`, url, decoded],
    ['a.md', `- item\n\n  ~~~\n  [a](⟦${url}⟧)\n  ~~~\n\n    ⟦${url}⟧\n\ntext\n\n    ⟦${url}⟧`, url, decoded, url],
    ['a.md', `\`curl ⟦${url}⟧\` and ⟦${url}⟧ and \`\`a \`\n⟦${url}⟧\`\``, url, decoded, url],
    ['a.md', '```js\n' + raw`log("⟦https://example.com/a⟧\n", "⟦https:\/\/example.com⟧")`, 'https://example.com/a', 'https://example.com'],
    ['a.md', '---\nlink: ⟦https://example.org/wiki/Acme_Inc.⟧\n---\n⟦https://example.org/a⟧.'],
    ['a.html', '<script>if (i<n) u = "⟦https://example.com/?a&amp;b⟧"</script>', 'https://example.com/?a&amp;b'],
    ['a.html', '<style>@import url(⟦https://example.com/?a&amp;b⟧)</style>', 'https://example.com/?a&amp;b'],
    ['a.sh', 'cat > a.env <<END\nAPI=⟦https://example.com/?a=1&b=2⟧\nEND\ncurl ⟦https://example.com/?a=1⟧&b=2'],
    ['a.sh', 'cat <<-"END"\n\tit\'s ⟦https://example.com/?a=$b&c⟧\n\tEND\n'],
    ['a.sh', 'curl -d \'{\n  "u": "⟦https://example.com/?a=1&b=2⟧"\n}\' ⟦https://example.com/?a=1⟧&b=2'],
    ['a.sh', 'urls=(\n  ⟦https://example.com/?a=1\\&b=2⟧\n)', 'https://example.com/?a=1&b=2'],
    ['Makefile', "a:\n\techo don't\n\tcurl ⟦https://example.com/?a=1⟧&b=2"],
    ['Dockerfile', 'RUN <<END\ncurl ⟦https://example.com/a⟧&&ls\nEND\nCOPY <<END /a\n⟦https://example.com/?a&b⟧\nEND'],
  ]);
});

describe('finder: mistyped links', () => {
  itFinds([
    ['a.md', '[a](⟦hhttps://example.com/a⟧) [b](⟦htps://example.com/⟧) [c](⟦xhttps://example.com/⟧) [d](⟦http://https://example.com/⟧)'],
    ['a.md', '[a](⟦https//example.com/⟧) [b](⟦https:/example.com/⟧) [c](⟦www.example.com/a⟧ "t") [d](⟦https://example,com/⟧)'],
    ['a.md', 'See ⟦hhttps://example.com⟧, ⟦http//example.com⟧ or ⟦https;//example.com⟧.\n\n[a]: ⟦www.example.com⟧'],
    ['a.md', 'www.example.com (www.example.com) `[a](www.example.com)` [b](www.md) [c](www.config.js) seehttp//a.bc https:/ http://'],
    ['a.html', '<a href="⟦www.example.com/a⟧">www.example.com</a><a title="www.example.com" href="⟦https://example,com⟧">'],
    ['a.md', '[a](⟦https:://example.com⟧) [b](⟦https:\\\\example.com⟧)'],
    ['a.rst', '`Home <⟦www.example.com⟧>`_'],
    ['a.tex', raw`\href{⟦www.example.com⟧}{home}`],
    ['.env', 'A=⟦https//api.example.com/v1⟧\nB=www.example.com\nC=/cache/https//example.com'],
  ]);
});

describe('finder: whether the end is a guess', () => {
  for (const [isGuess, fileName, text] of [
    [true, 'a.txt', 'See https://example.com/?q=red shoes&page=2'],
    [true, 'a.txt', 'See https://example.com/a(b for more'],
    [true, 'a.txt', 'See https://example.com/a|b'],
    [true, 'a.py', 'get("https://example.com/my file.pdf")'],
    [true, 'a.py', 'get("https://example.com/?q=red shoes")'],
    [true, 'a.py', 'say("https://example.com/?id=1 could not be reached.")'],
    [false, 'a.py', 'get("https://example.com/?q=red shoes&page=2")'],
    [false, 'a.py', 'say("https://example.com/docs is where to look")'],
    [false, 'a.html', '<a href="https://example.com/?id={{ id }}">'],
    [false, 'a.txt', 'See (https://example.com/a?b=1), then go on.'],
    [false, 'a.txt', 'Try https://example.com,https://example.org'],
  ]) {
    it(`${isGuess}: ${text}`, () => assert.equal(isEndGuessed(text, [...findUrls(text, fileName)][0]), isGuess));
  }
});
