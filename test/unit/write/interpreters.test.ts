// Seeded edits to generated files, which then go through the real interpreter or parser.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import * as yaml from 'yaml';
import { applyEdits } from '../../../src/core/text/span';
import { opened } from './support';

const SEED = Number(process.env.SEED ?? 1);
const URLS_IN_A_FILE = 400 * Number(process.env.RUNS ?? 1);

const lines = (output) => output.split('\n').slice(0, -1);
const SHELL_HEAD = `ID=42; tail=T\nshow() { printf '%s\\n' "\${@: -1}"; }\ncurl() { show "$@"; }\n`;
const inBash = (input) => lines(execFileSync('bash', ['-s'], { input, encoding: 'utf8' }));
const inPython = (program, input) => JSON.parse(execFileSync('python3', ['-c', program], { input, encoding: 'utf8' }));
const amp = (url) => url.replaceAll('&', '&amp;');
const bare = (url) => url.replaceAll('&', '\\&');

function inJavaScript(text) {
  const shown = [];
  runInNewContext(text, { show: (value) => shown.push(value), ID: '42', tail: 'T', n: 0 });
  return shown;
}

function inPage(text) {
  const shown = [];
  let content = '';
  new Parser({
    onattribute: (name, value) => shown.push(...(name === 'href' ? [value] : name === 'onclick' ? inJavaScript(value) : [])),
    onopentag: () => (content = ''),
    ontext: (piece) => (content += piece),
    onclosetag(tag) {
      if (tag === 'p') shown.push(content.slice('See '.length, -' now'.length));
      if (tag === 'script') shown.push(...inJavaScript(content));
      if (tag === 'style') shown.push(/url\("?(.*?)"?\);$/.exec(content)[1].replace(/\\(.)/g, '$1'));
    },
  }).end(text);
  return shown;
}

/**
 * A site writes one URL so that the program shows it. `id` is an expression that the program fills in with 42, and `tail` says that it
 * adds T. An ordinary edit must be made unless the site `mayRefuse`. Noise shows nothing, and is there to mislead a lexer.
 */
const LANGUAGES = {
  'a.sh': {
    needs: 'bash',
    head: SHELL_HEAD,
    noise: ["# it's", `: "it's" 'a "b'`, ': $((1 << 2))', `: <<'X'\nit's "\nX`, 'case a in a) : ;; esac', `: "\${ID#4}" $#`],
    sites: [
      { write: (url) => `show ${bare(url)}`, id: '$ID' },
      { write: (url) => `show '{\n  "name": "x"\n}' ${bare(url)}` },
      { write: (url) => `urls=(\n  ${bare(url)}\n)\nshow "\${urls[0]}"`, id: '${ID}' },
      { write: (url) => `show "${url}"`, id: '$ID' },
      { write: (url) => `show '${url}'` },
      { write: (url) => `show "$(show "${url}")"`, id: '${ID:-1}' },
      { write: (url) => `show "$(show ${bare(url)})"` },
      { write: (url) => `show "\`show '${url}'\`"` },
      { write: (url) => `z=\`show ${bare(url)}\`; show "$z"` },
      { write: (url) => `cat <<END\n${url}\nEND`, id: '$ID' },
      { write: (url) => `cat <<'END'\n${url}\nEND` },
      { write: (url) => `show "${url}"$tail`, tail: true },
      { write: (url) => `show '${url}'"$tail"`, tail: true },
      { write: (url) => `printf '${url}\\n' 42`, id: '%s', isFormat: true },
      { write: (url) => `eval "curl '${url}'"` },
      { write: (url) => `eval 'curl ${url.split('&')[0]}'`, isShort: true },
    ],
    run: inBash,
  },
  'ci.yml': {
    needs: 'bash',
    noise: ["# it's", `- run: |\n    : "it's"`],
    sites: [
      { write: (url) => `- run: show ${url}`, id: '$ID', isShort: true },
      { write: (url) => `- run: "show ${url}"`, isShort: true },
      { write: (url) => `- run: 'show ${url}'`, isShort: true },
      { write: (url) => `- run: |\n    show '{\n    }' \\\n      ${url} | cat`, id: '${ID}', isShort: true },
      { write: (url) => `- run: |\n    A=${url}\n    show "$A"`, isShort: true },
      { write: (url) => `- run: show "${url}"`, id: '$ID' },
      { write: (url) => `- run: show '${url}'` },
    ],
    run: (text) => inBash([SHELL_HEAD, ...yaml.parse(text).map((step) => step.run)].join('\n')),
  },
  'a.py': {
    needs: 'python3',
    head: 'ID = "42"; tail = "T"\n',
    noise: ["# it's", `"""it's\n"a" # \n"""`, `r'\\'"'`, `f"{ID!r:>4} {{"`, "'#' '\\''"],
    sites: [
      { write: (url) => `show("${url}")` },
      { write: (url) => `show('${url}')` },
      { write: (url) => `show(r"${url}")` },
      { write: (url) => `show(f"${url}")`, id: '{ID}' },
      { write: (url) => `show("${url}".format(ID))`, id: '{}' },
      { write: (url) => `show("${url}" % ID)`, id: '%s', isFormat: true },
      { write: (url) => `show('${url}' % {'id': ID})`, id: '%(id)s', isFormat: true },
      { write: (url) => `show(("${url}"\n     "T%s") % "")`, tail: true, isFormat: true },
      { write: (url) => `PAGE = "${url}"\nshow(PAGE % ID)`, id: '%s', isFormat: true },
      { write: (url) => `show("""\n${url}\n""".strip("\\n"))` },
      { write: (url) => `show('see ${url} now'[4:-4])` },
      { write: (url) => `show("${url}" + tail)`, tail: true },
      { write: (url) => `show("${url}"\n     "T")`, tail: true },
      { write: (url) => `base = "${url}"\nshow(base + tail)`, tail: true },
    ],
    run: (text) => inPython('import json, sys\nshown = []\nexec(sys.stdin.read(), {"show": shown.append})\nprint(json.dumps(shown))', text),
  },
  'a.js': {
    noise: ["// it's", '/* " ` */', `/["'\`]/.test("");`, '`a${`b${"}"}`}\n`;', 'n / 2 / "\'".length;'],
    sites: [
      { write: (url) => `show("${url}");` },
      { write: (url) => `show('${url}');` },
      { write: (url) => `show(\`${url}\`);`, id: '${ID}' },
      { write: (url) => `show(\`${url}\`);`, id: '${n ? "0" : "42"}' },
      { write: (url) => `show('see ${url} now'.slice(4, -4));` },
      { write: (url) => `show(\`\n${url}\n\`.slice(1, -1));` },
      { write: (url) => `show("${url}" + tail);`, tail: true },
    ],
    run: inJavaScript,
  },
  'a.html': {
    noise: ["<!-- <script> it's -->", '<b title="<script>">"</b>', "<i>it's</i>"],
    sites: [
      { write: (url) => `<a href="${amp(url)}">a</a>` },
      { write: (url) => `<a href='${url}'>a</a>` },
      { write: (url) => `<a title="a>b"\n href=${amp(url)}>a</a>` },
      { write: (url) => `<p>See ${amp(url)} now</p>` },
      { write: (url) => `<p>See ${url} now</p>` },
      { write: (url) => `<script>for (let i=0;i<n;i++) {} show("${url}");</script>` },
      { write: (url) => `<script>\nshow('${url}' + tail);</script>`, tail: true },
      { write: (url) => `<style>@import url(${url});</style>` },
      { write: (url) => `<style>@import url("${url}");</style>` },
      { write: (url) => `<b onclick="show('${amp(url)}')">b</b>` },
    ],
    run: inPage,
  },
  'alembic.ini': {
    needs: 'python3',
    head: '[DEFAULT]\nid = 42\n[a]\n',
    noise: ["# it's", '; 100%', ''],
    sites: [
      { write: (url, index) => `k${index} = ${url}`, id: '%(id)s' },
      { write: (url, index) => `k${index}: ${url}` },
      { write: (url, index) => `k${index} =\n    ${url}` },
    ],
    run: (text) =>
      inPython(
        'import configparser, json, sys\np = configparser.ConfigParser()\np.read_file(sys.stdin)\n' +
          'print(json.dumps([v.lstrip("\\n") for k, v in p["a"].items() if k != "id"]))',
        text,
      ),
  },
  'a.yaml': {
    noise: ["# it's", '- []', `- !!null ''`],
    sites: [
      { write: (url) => `- ${url}` },
      { write: (url) => `- a: ${url} # b` },
      { write: (url) => `- "${url}"` },
      { write: (url) => `- '${url}'` },
      { write: (url) => `- [${url}]` },
      { write: (url) => `- { a: ${url} }` },
      { write: (url) => `- |-\n  ${url}` },
      { write: (url) => `- a:\n    ${url}` },
    ],
    run: (text) =>
      yaml.parse(text, { logLevel: 'silent' }).flatMap((item) => (typeof item === 'string' ? item : Object.values(item ?? {}))),
  },
};

const oneOf = (...choices) => fc.constantFrom(...choices);
const ORDINARY = oneOf('limit=10', 'q=a%20b', 'not_before=1', 'copy=%E2%82%AC', 'timestamp=1');
const SYNTAX = oneOf(...'\'"`$\\%#&;|<>(){}[]!*, \t:~^', '$ID', '${ID}', '%s', '{ID}', '</script>', ' #', ': ', '&amp;', '&lt', '\\n');
const HOSTILE = fc.array(SYNTAX, { minLength: 1, maxLength: 3 }).map((pieces) => `x=a${pieces.join('')}z`);

const EDITS = {
  append: (url, pair) => [{ start: url.length, end: url.length, text: `&${pair}` }],
  prepend: (url, pair) => [{ start: url.indexOf('?') + 1, end: url.indexOf('?') + 1, text: `${pair}&` }],
  host: (url) => [{ start: 8, end: url.indexOf('/', 8), text: 'other.example.org' }],
  // The first pair, which may hold an expression, goes to the end.
  move(url) {
    const [start, end] = [url.indexOf('?') + 1, url.indexOf('&page')];
    return end < 0 ? EDITS.host(url) : [{ start, end: end + 1, text: '' }, ...EDITS.append(url, url.slice(start, end))];
  },
};

for (const [name, { needs, head = '', noise, sites, run }] of Object.entries(LANGUAGES)) {
  const trial = fc.record({
    site: oneOf(...sites),
    before: oneOf('', ...noise),
    kind: oneOf(...Object.keys(EDITS)),
    pair: fc.oneof(ORDINARY, HOSTILE),
    mayEndUrl: fc.boolean(),
  });

  it(`edits to ${name} give exactly the intended URLs when it is run`, function () {
    if (needs && spawnSync(needs, ['--version']).error) this.skip();
    this.timeout(60_000);
    const trials = fc.sample(trial, { seed: SEED, numRuns: URLS_IN_A_FILE });
    const urlOf = ({ id = '42', isShort }) => `https://api.example.com/items?id=${id}${isShort ? '' : '&page=1'}`;
    const text = head + trials.map(({ site, before }, index) => `${before}\n${site.write(urlOf(site), index)}\n`).join('');
    const { document, urls } = opened(name, text);
    assert.deepEqual(
      urls.map(({ url }) => url.input),
      trials.map(({ site }) => urlOf(site)),
    );

    const fileEdits = [];
    let hostileEdits = 0;
    const intended = trials.map(({ site, kind, pair, mayEndUrl }, index) => {
      const url = urlOf(site);
      const isHostile = pair.startsWith('x=') && (kind === 'append' || kind === 'prepend');
      // Typing the URL's own expression again is taken for a copy of it.
      const edits = site.id && pair.includes(site.id) ? EDITS.host(url) : EDITS[kind](url, pair);
      const result = document.write(urls[index], edits, { mayEndUrl });
      assert.ok(result.edits || isHostile || site.mayRefuse, `${site.write(url, index)}, ${kind} ${pair}: ${result.refusal}`);
      if (result.edits && isHostile) hostileEdits++;
      fileEdits.push(...(result.edits ?? []));
      const edited = (result.edits ? applyEdits(url, edits) : url).replace(`id=${site.id}`, 'id=42');
      return site.tail ? `${edited.replace(/(?<=[?&])page=1&(.*)/s, '$1&page=1')}T` : edited;
    });
    assert.ok(hostileEdits > trials.length / 20, `only ${hostileEdits} edits with syntax in them were made`);

    const edited = applyEdits(text, fileEdits);
    const shown = run(edited);
    trials.forEach(({ site }, index) =>
      assert.equal(shown[index], intended[index], `${site.write('URL', index)}: ${shown[index]} for ${intended[index]}`),
    );
    assert.equal(shown.length, intended.length);
  });
}
