import { LIMITS } from '../../limits';
import { execAt, indexOrEnd, matchEnd } from '../../text/sticky';
import type { AtRestart, Lexer, Region, RegionKind } from './region';

/** What changes the state among commands. Escapes, `<<<` and arithmetic such as `(( 1 << 2 ))` are matched to be passed over. */
const COMMAND_TOKEN =
  /\\\r?[^]|\(\([^\n'"]{0,200}?\)\)|<<<|<<-?[ \t]*((?:[^\s;&|()<>'"]|'[^'\n]*'|"[^"\n]*"){1,200})|\$?'|["`()\n]|(?<![^\s;&|(])(?:#|case(?= .{1,200} in\b)|esac\b)/g;
const EXPANDING_TOKEN = /\\\r?[^]|\$[({]|["`}\n]/g;
const SINGLE_QUOTED = { anywhere: /[^']*/y, inLine: /[^'\n]*(?:(?<=\\\r?)\n[^'\n]*)*/y };
const ANSI_QUOTED = /[^'\\]*(?:\\[^][^'\\]*)*/y;
/** The lines after a Dockerfile's bare `RUN <<END` are commands. */
const AFTER_BARE_RUN = /(?<=^RUN(?: +--\S+){0,8} +)/my;

/** Follows the quoting of a POSIX shell, with the `$'…'` of bash. */
class ShellLexer {
  readonly regions: Region[] = [];
  /** The words after each `<<` of this line. Their bodies begin on the next. */
  private readonly delimiters: string[] = [];

  constructor(
    private text: string,
    private index: number,
    /** Make and Docker hand the shell one line at a time, so no quote outlasts its line. */
    private readonly isByLine: boolean,
    private readonly atRestart: AtRestart | undefined,
  ) {}

  /** Reads up to and including `closer`. */
  commands(closer: string, depth: number): void {
    let brackets = 0;
    let cases = 0;
    for (let match; (match = this.next(COMMAND_TOKEN));) {
      const [token] = match;
      if (token === closer && (token === '`' || brackets + cases === 0)) return;
      if (token === '(') brackets++;
      else if (token === ')') brackets = Math.max(0, brackets - 1);
      else if (token === 'case') cases++;
      else if (token === 'esac') cases = Math.max(0, cases - 1);
      else if (token === '#') this.pass('comment', indexOrEnd(this.text, '\n', this.index), 0);
      else if (token === "'") this.quoted('single-quoted', SINGLE_QUOTED[this.isByLine ? 'inLine' : 'anywhere']);
      else if (token === "$'") this.quoted('ansi-quoted', ANSI_QUOTED);
      else if (token === '"') this.expanding('double-quoted', depth);
      else if (token === '\n' && this.isByLine && closer !== '') return;
      else if (token === '\n') for (const word of this.delimiters.splice(0)) this.hereDocument(word, depth);
      else if (match[1] && !execAt(AFTER_BARE_RUN, this.text, match.index)) this.delimiters.push(match[1]);
      if (token === '\n' && depth === 0 && this.atRestart?.(this.index)) return;
    }
  }

  private next(token: RegExp): RegExpExecArray | null {
    const match = execAt(token, this.text, this.index);
    this.index = match ? token.lastIndex : this.text.length;
    return match;
  }

  private pass(kind: RegionKind, end: number, closerLength: number): void {
    this.regions.push({ start: this.index, end, kind });
    this.index = Math.min(end + closerLength, this.text.length);
  }

  private quoted(kind: RegionKind, content: RegExp): void {
    this.pass(kind, matchEnd(content, this.text, this.index), 1);
  }

  /** Text in which `$(…)` and backticks hold commands again. */
  private expanding(kind: 'double-quoted' | 'here-document', depth: number): void {
    let start = this.index;
    let braces = 0;
    let match;
    while ((match = this.next(EXPANDING_TOKEN))) {
      const [token] = match;
      if (kind === 'double-quoted' && (token === '"' ? braces === 0 : token === '\n' && this.isByLine)) break;
      if (token === '${') braces++;
      else if (token === '}' || token === '\n') braces = token === '}' ? Math.max(0, braces - 1) : 0;
      else if ((token === '$(' || token === '`') && depth < LIMITS.bracketDepth) {
        this.regions.push({ start, end: match.index, kind });
        this.commands(token === '`' ? token : ')', depth + 1);
        start = this.index;
      }
    }
    this.regions.push({ start, end: match?.index ?? this.text.length, kind });
  }

  private hereDocument(word: string, depth: number): void {
    const { text } = this;
    const delimiter = word.replace(/['"\\]/g, '');
    let end = this.index;
    while (end < text.length && text.slice(end, indexOrEnd(text, '\n', end)).replace(/^\t+|\r$/g, '') !== delimiter)
      end = Math.min(indexOrEnd(text, '\n', end) + 1, text.length);
    // Whatever the body leaves open ends with it.
    this.text = text.slice(0, end);
    if (delimiter === word) this.expanding('here-document', depth);
    else this.pass('literal-here-document', end, 0);
    this.text = text;
    this.index = Math.min(indexOrEnd(text, '\n', end) + 1, text.length);
  }
}

const lexer =
  (isByLine: boolean): Lexer =>
  (text, from = 0, atRestart) => {
    const shell = new ShellLexer(text, from, isByLine, atRestart);
    shell.commands('', 0);
    return shell.regions;
  };

/** Outside every region a URL is a bare word. */
export const shellRegions = lexer(false);
/** Makefiles and Dockerfiles. */
export const recipeRegions = lexer(true);
