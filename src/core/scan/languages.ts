/** Syntaxes that hold URLs in the same way. */
export type Family =
  | 'plain'
  | 'log'
  | 'csv'
  | 'tsv'
  | 'markdown'
  | 'prose'
  | 'asciidoc'
  | 'latex'
  | 'html'
  | 'xml'
  | 'css'
  | 'json'
  | 'yaml'
  | 'toml'
  | 'settings'
  | 'ini'
  | 'properties'
  | 'shell'
  | 'recipe'
  | 'batch'
  | 'http'
  | 'code'
  | 'go'
  | 'sql'
  | 'doubling'
  | 'rdf';

/** Language ids, then extensions and whole file names. Any other language is code, and any other file plain text. */
const NAMES: Readonly<Record<Family, readonly [languages: string, files: string]>> = {
  plain: ['plaintext', 'txt'],
  log: ['log', 'log'],
  csv: ['csv dynamic-csv', 'csv'],
  tsv: ['tsv', 'tsv tab'],
  markdown: ['markdown mdx quarto rmd prompt instructions chatagent', 'md markdown mdx mdown mkd qmd rmd'],
  prose: ['restructuredtext git-commit git-rebase scminput diff ignore', 'rst org textile diff patch'],
  asciidoc: ['asciidoc', 'adoc asciidoc asc'],
  latex: ['latex tex bibtex', 'tex sty cls ltx bib'],
  html: [
    'html vue svelte astro handlebars razor jinja jinja-html django-html twig erb liquid blade ejs',
    'html htm xhtml vue svelte astro hbs handlebars cshtml razor jinja j2 njk twig erb liquid ejs eex heex jsp aspx',
  ],
  xml: ['xml xsl svg', 'xml xsl xslt xsd svg rss atom plist csproj props targets pom wsdl xaml resx opml kml gpx config nuspec rdf owl'],
  css: ['css scss less sass stylus postcss', 'css scss less sass styl'],
  json: ['json jsonc jsonl snippets', 'json jsonc jsonl ndjson har map webmanifest geojson jsonld ipynb'],
  yaml: ['yaml dockercompose github-actions-workflow ansible helm', 'yaml yml cff'],
  toml: ['toml', 'toml'],
  settings: ['ini properties dotenv env', 'env conf npmrc gitconfig gitmodules editorconfig url'],
  ini: ['', 'ini cfg desktop service'],
  properties: ['java-properties spring-boot-properties', 'properties'],
  shell: ['shellscript fish', 'sh bash zsh ksh fish bats zsh-theme bashrc zshrc profile envrc'],
  recipe: ['dockerfile makefile', 'dockerfile containerfile makefile mk'],
  batch: ['bat', 'bat cmd'],
  http: ['http', 'http rest'],
  code: [
    '',
    'js mjs cjs jsx ts mts cts tsx json5 py pyi rb php java kt kts scala groovy gradle c h cc cpp cxx hpp m mm cs fs rs swift dart lua pl pm r ' +
      'jl ex exs erl hs clj coffee tf hcl nix zig proto graphql pyx pxd gemspec rake gemfile rakefile jenkinsfile',
  ],
  go: ['go', 'go'],
  sql: ['sql', 'sql'],
  doubling: ['powershell vb pascal', 'ps1 psm1 psd1 vb vbs bas pas'],
  rdf: ['turtle sparql', 'ttl nt nq n3 trig rq sparql'],
};

const familiesBy = (side: 0 | 1): ReadonlyMap<string, Family> =>
  new Map(Object.entries(NAMES).flatMap(([family, names]) => names[side].split(' ').map((name) => [name, family as Family] as const)));

const BY_LANGUAGE = familiesBy(0);
const BY_FILE = familiesBy(1);

function familyOfFile(fileName: string): Family {
  // `access.log.1.gz`, `config.yaml.example` and `.env.local` are what they were before the suffix.
  const name = fileName
    .toLowerCase()
    .replace(/^.*[/\\]/, '')
    .replace(/(?:[.-]\d+|\.(?:gz|bak|orig|example|sample|template|dist))+$/, '');
  const parts = name.split('.').filter(Boolean);
  const byStem = /^(?:\.env|dockerfile)\./.test(name) ? BY_FILE.get(parts[0]) : undefined;
  return BY_FILE.get(parts.at(-1) ?? '') ?? byStem ?? (/[_-]log$/.test(name) ? 'log' : 'plain');
}

/** A script with no extension names its interpreter on its first line. */
const familyOfScript = (text: string): Family =>
  /^\ufeff?#!.{0,80}\b(?:ba|da|[akz]|fi)?sh\b/.test(text) ? 'shell' : /^\ufeff?#! ?\//.test(text) ? 'code' : 'plain';

/** The language mode decides. The file's name does where the mode says too little: plain text, or one mode for all settings files. */
export function familyOf(fileName: string, languageId?: string, text = ''): Family {
  const byName = familyOfFile(fileName);
  const byFile = byName === 'plain' ? familyOfScript(text) : byName;
  if (languageId === undefined || languageId === 'plaintext') return byFile;
  const byLanguage = BY_LANGUAGE.get(languageId) ?? (languageId.startsWith('csv') ? 'csv' : byFile === 'plain' ? 'code' : byFile);
  return byLanguage === 'settings' && (byFile === 'properties' || byFile === 'ini') ? byFile : byLanguage;
}
