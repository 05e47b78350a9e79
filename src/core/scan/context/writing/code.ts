import type { Span } from '../../../text/span';
import { matchesAt } from '../../../text/sticky';
import { stringEscapes } from '../../dialects/string-escapes';
import { doubled, type Escapes, NO_ESCAPES } from '../../escapes';
import { regionAt } from '../../regions';
import { isConcatenated } from '../../roles';
import type { FileContext } from '..';
import { lineBefore } from '../command';
import { literalLexerOf } from '../lexers/grammars';
import type { Literal } from '../lexers/literals';
import { yamlScalars } from '../lexers/yaml';
import { commandGuards, contentAround, embeddedGuards, formatGuards, QUOTABLE_WORD } from './embedded';
import { type WritingGuard, guarded, type WritingContext, unsure } from './writing-context';
import { isContinuedByName, isFormatString } from './uses';

const ESCAPED = new Map(['"', "'", '`'].map((quote) => [quote, { plain: stringEscapes(quote), dollar: stringEscapes(`${quote}$`) }]));
const INTERPRETER = /^#!(?:\S*\/)(?:env +)?([a-z]+)/;
const AFTER_SHELL_CALL = /(?<=\b(?:system|popen|exec(?:Sync)?|shell_exec|getoutput|sh)[ (]\s{0,40})/y;
const BEFORE_SHELL_OPTION = /,[^()]{0,200}\bshell ?= ?True/y;
/** Java's splits the command itself, and a database's runs SQL. */
const AFTER_EXEC = /(?<=\bexec[ (]\s{0,40})/y;
/** `"…".format(a)`, `format!("…")` and `String.Format("…")`. */
const WITH_FIELDS = /\{\w*(?::[^{}]*)?\}/;

const OUTSIDE_LITERALS = 'the URL is in no string or comment that URL Lens can read';

const lexerOf = (file: FileContext): ReturnType<typeof literalLexerOf> =>
  [file.languageId, file.extension, file.family, INTERPRETER.exec(file.text)?.[1]].map(literalLexerOf).find(Boolean);

/** The string or comment at `offset`. `script` is a stretch of JavaScript in a page. */
export function literalAt(file: FileContext, offset: number, script?: Span): Literal | undefined {
  const lexer = script ? literalLexerOf('js') : lexerOf(file);
  const origin = script?.start ?? 0;
  const literal = lexer && regionAt(file.lexed(lexer, script), offset - origin);
  return literal && { ...literal, start: origin + literal.start, end: origin + literal.end };
}

/** Where a `$` alone begins an expression, a backslash stops it. */
const escapesDollar = ({ form }: Literal): boolean => form.kind === 'escaped' && form.interpolation?.source === '\\$';

function escapesOf(literal: Literal): Escapes {
  const { form, closer } = literal;
  if (form.kind === 'doubled') return doubled(closer);
  return (form.kind === 'escaped' && ESCAPED.get(closer[0])?.[escapesDollar(literal) ? 'dollar' : 'plain']) || NO_ESCAPES;
}

function guardsOf(literal: Literal, content: string): WritingGuard[] {
  const { form, closer } = literal;
  const interpolation = escapesDollar(literal) ? undefined : (form.interpolation ?? (WITH_FIELDS.test(content) ? /[{}]/ : undefined));
  const quote = closer.replace(/[^"'`]/g, '').slice(0, 1) || '\\]';
  const unescapable = new RegExp(`[\\\\\r\n${form.kind === 'raw' ? quote : ''}]`);
  return [
    ...(interpolation ? [{ pattern: interpolation, cause: 'in this string it would begin an expression' }] : []),
    ...(form.kind === 'escaped' ? [] : [{ pattern: unescapable, cause: 'this kind of string has no escape for it' }]),
  ];
}

function isContinued(file: FileContext, url: Span, content: Span, string: Span): boolean {
  if (url.end < content.end) return matchesAt(/\\\r?\n/y, file.text, url.end);
  const isData = file.family === 'json' || file.family === 'toml';
  return !isData && (isConcatenated(file.text, url.end) || isContinuedByName(file, string));
}

/** JSON is YAML too, and that lexer knows the keys. */
const isPackageScript = (file: FileContext, string: Span): boolean =>
  /(?:^|[/\\])(?:package|composer)\.json$/.test(file.name) && regionAt(file.lexed(yamlScalars), string.start + 1)?.outerKey === '"scripts"';

const isRunAsCommand = (file: FileContext, string: Span): boolean =>
  matchesAt(AFTER_SHELL_CALL, file.text, string.start) ||
  matchesAt(BEFORE_SHELL_OPTION, file.text, string.end) ||
  isPackageScript(file, string);

const isPowerShellArgument = (file: FileContext, url: Span): boolean =>
  lexerOf(file) === literalLexerOf('powershell') && /\S[ \t]+$/.test(lineBefore(file.text, url.start));

export function codeContext(file: FileContext, url: Span, script?: Span): WritingContext {
  const { text } = file;
  const literal = literalAt(file, url.start, script);
  if (!literal) return isPowerShellArgument(file, url) ? { guards: [QUOTABLE_WORD] } : unsure(OUTSIDE_LITERALS);
  if (literal.form.kind === 'comment') return guarded(/[\r\n]|\*\/|#>/, 'it would end the comment');
  if (literal.form.kind === 'jsx-text') return guarded(/[{}<>]|&#?\w+;/, 'JSX would read it as markup');
  const string = { start: literal.start - literal.opener.length, end: literal.end + literal.closer.length };
  const content = contentAround(text, url, literal);
  const escapes = escapesOf(literal);
  const inner = isRunAsCommand(file, string)
    ? commandGuards(escapes.decode(text.slice(literal.start, url.start)), !matchesAt(AFTER_EXEC, text, string.start))
    : embeddedGuards(escapes.decode(lineBefore(text, url.start, literal.start)));
  const isFormat = isFormatString(file, string);
  return {
    escapes,
    content: literal,
    guards: [...guardsOf(literal, content), ...inner, ...(isFormat ? [] : formatGuards(content))],
    isFormat,
    isContinued: isContinued(file, url, literal, string),
  };
}
