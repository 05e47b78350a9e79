// The strings and comments of programming languages. No group in an opener may capture.
import { javascriptLiterals, typescriptLiterals } from './javascript';
import { type Literal, literalLexer, type LiteralRule } from './literals';

const BACKSLASH = /\\\r?[^]/;
/** An escape, or an expression in braces or brackets, whose quotes are its own. */
const withExpressions = (lead: string): RegExp =>
  new RegExp(String.raw`${lead}\{[^{}\n]{0,200}\}|\\\((?:[^()\n]|\([^()\n]{0,80}\)){0,200}\)|${BACKSLASH.source}`);

const comment = (opener: RegExp, closer = '\n'): LiteralRule => ({ kind: 'comment', opener, closerOf: () => closer, isMultiline: true });
const escaped = (opener: RegExp, more?: Partial<LiteralRule>): LiteralRule => ({ kind: 'escaped', opener, skips: BACKSLASH, ...more });
const raw = (opener: RegExp, more?: Partial<LiteralRule>): LiteralRule => ({ kind: 'raw', opener, isMultiline: true, ...more });
const doubled = (opener: RegExp, quote: string, more?: Partial<LiteralRule>): LiteralRule => ({
  kind: 'doubled',
  opener,
  closerOf: () => quote,
  skips: new RegExp(quote + quote),
  ...more,
});

const SLASHES = [comment(/\/\//), comment(/\/\*/, '*/')];
const HASH = comment(/(?<!\$)#/);
const BRACES = { interpolation: /[{}]/ };
const DOLLAR = { interpolation: /\$/, skips: withExpressions('\\$') };
const PLAIN_DOUBLE = escaped(/"/);
/** Only a quote and a backslash can be escaped in it. */
const PLAIN_SINGLE = raw(/'/, { skips: BACKSLASH, isMultiline: false });
/** Not Rust's lifetime or C++'s digit separator. */
const CHARACTER = escaped(/'(?=\\|[^']')/);
/** Some languages read escapes in it and some do not, so none are written. */
const TEXT_BLOCK = raw(/"""|'''/, { interpolation: /[${}]/ });
/** Of Ruby, PHP, Perl and HCL. Only at the start of a line does its word close it. */
const HERE_DOCUMENT = raw(/(?:<<[<~-]["']?|(?<=[=(,] ?)<<["']?)[A-Z_]{1,40}\b["']?/, {
  closerOf: (opener) => opener.replace(/\W/g, ''),
  skips: /(?<!\n[ \t]{0,200})[^\n]+/,
  interpolation: /[$@]|[#%]\{/,
});
const C = [...SLASHES, TEXT_BLOCK, CHARACTER, PLAIN_DOUBLE];

const pythonStrings = (quotes: string, isMultiline: boolean): LiteralRule[] => [
  raw(new RegExp(`\\b(?:[rR][fFtT]|[fFtT][rR])(?:${quotes})`), { ...BRACES, skips: BACKSLASH, isMultiline }),
  raw(new RegExp(`\\b(?:[bB]?[rR]|[rR][bB])(?:${quotes})`), { skips: BACKSLASH, isMultiline }),
  escaped(new RegExp(`\\b[fFtT](?:${quotes})`), { ...BRACES, skips: new RegExp(`\\{\\{|${withExpressions('').source}`), isMultiline }),
  escaped(new RegExp(quotes), { isMultiline }),
];

/** By extensions, language ids and interpreters. */
const GRAMMARS: Readonly<Record<string, readonly LiteralRule[]>> = {
  'py pyi pyx pxd python': [HASH, ...pythonStrings(`"""|'''`, true), ...pythonStrings(`"|'`, false)],
  'java m mm zig objective-c': C,
  'c h cc cpp cxx hpp': [raw(/\b(?:u8|[uUL])?R"\w{0,16}\(/, { closerOf: (opener) => opener.replace(/^.*"(\w*)\($/, ')$1"') }), ...C],
  'rs rust': [raw(/\bb?r#{0,8}"/, { closerOf: (opener) => opener.replace(/^b?r(#*)"/, '"$1') }), escaped(/"/, { isMultiline: true }), ...C],
  swift: [raw(/#"/, { closerOf: () => '"#' }), TEXT_BLOCK, escaped(/"/, { skips: withExpressions('(?!)') }), ...SLASHES],
  go: [raw(/`/), ...C],
  'cs fs csharp fsharp': [TEXT_BLOCK, doubled(/\$?@\$?"/, '"', { ...BRACES, isMultiline: true }), escaped(/\$"(?!"")/, BRACES), ...C],
  'kt kts kotlin groovy gradle jenkinsfile php pl pm perl jl julia': [
    ...SLASHES,
    HASH,
    TEXT_BLOCK,
    HERE_DOCUMENT,
    escaped(/"/, DOLLAR),
    PLAIN_SINGLE,
  ],
  dart: [...SLASHES, TEXT_BLOCK, raw(/\br["']/, { isMultiline: false }), escaped(/["']/, DOLLAR)],
  'scala tf hcl nix terraform': [...SLASHES, HASH, TEXT_BLOCK, HERE_DOCUMENT, escaped(/"/, { ...DOLLAR, interpolation: /\$|%\{/ })],
  'rb ruby gemspec rake gemfile rakefile ex exs elixir coffee coffeescript': [
    HASH,
    TEXT_BLOCK,
    HERE_DOCUMENT,
    escaped(/"/, { interpolation: /#[{$@]/, skips: withExpressions('#') }),
    PLAIN_SINGLE,
  ],
  'lua hs haskell': [comment(/--/), raw(/\[\[/, { closerOf: () => ']]' }), escaped(/["']/)],
  toml: [HASH, escaped(/"""/, { isMultiline: true }), raw(/'''/), PLAIN_DOUBLE, raw(/'/, { isMultiline: false })],
  sql: [comment(/--/), comment(/\/\*/, '*/'), doubled(/'/, "'", { skips: /''|\\['"\\]/, isMultiline: true })],
  'ps1 psm1 psd1 powershell': [
    comment(/<#/, '#>'),
    HASH,
    raw(/@["'](?=\r?\n)/, { closerOf: (opener) => `\n${opener[1]}@`, interpolation: /[$`]/ }),
    doubled(/'/, "'"),
    doubled(/"/, '"', { interpolation: /[$`]/, skips: /""|`./ }),
  ],
  'vb vbs bas': [comment(/'/), doubled(/"/, '"')],
  'json json5 proto graphql r': [...SLASHES, HASH, escaped(/["']/)],
};

const LEXERS = new Map(
  [
    ...Object.entries(GRAMMARS).map(([names, rules]) => [names, literalLexer(rules)] as const),
    ['js mjs cjs jsx tsx node javascript javascriptreact typescriptreact', javascriptLiterals] as const,
    ['ts mts cts typescript', typescriptLiterals] as const,
  ].flatMap(([names, lexer]) => names.split(' ').map((name) => [name, lexer] as const)),
);

export const literalLexerOf = (language: string | undefined): ((text: string) => Literal[]) | undefined => LEXERS.get(language ?? '');
