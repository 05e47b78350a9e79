import { charAt } from '../text/char';
import { LIMITS } from '../limits';
import { matchEnd, matchesAt } from '../text/sticky';
import { PLAIN, startsNextUrl } from './anchor';
import type { Enclosure } from './enclosure';
import { readSoFar } from './read-literal';
import { templateEnd } from '../text/placeholders';
import { continuesInUnicode } from './unicode';

const OPENERS = '([{（';
const CLOSERS = ')]}）';

const WORD = /[\p{L}\p{N}]/uy;
const USERINFO_AHEAD = /[^\s/@"<>]{0,100}@[\w[]/y;
/** A footnote mark, a forum's `[/url]` or a Markdown link. */
const BRACKETED_PROSE = /\[(?:[/^]|[^\]\s]{0,100}\]\()/y;
/** Followed by a path, not by the rest of a `\n` or `\u001b` in code. */
const AFTER_PATH_BACKSLASH = /(?![nrt](?![a-z])|[nrt]https?:|u00[01]|x[01][\dA-Fa-f]|0[03]\d|e\[)[\w%@.]/y;
const COMMENT_END = /(?<![/\d*])\*\/|\*\/(?![\w*])/y;
const BOLD_MARK = /(?<!\/)\*\*|\*\*(?!\/)/y;

const TRAILING_PUNCTUATION = /[.,;:!?\u200e\u200f\u202a-\u202e\u2066-\u2069]/y;
/** `_see ` or `~~`, not yet closed when the URL begins. */
const OPEN_EMPHASIS: Readonly<Record<string, RegExp>> = {
  _: /(?<=(?:^|[\s([>])[*~]{0,3}_{1,3}(?:[^\s_](?:[^_\n]|_(?=[a-zA-Z\d])){0,200})?)/y,
  '~': /(?<=(?:^|[\s([>])[*_]{0,3}~{1,2}(?:[^\s~/][^~\n]{0,200})?)/y,
  '*': /(?<=(?:^|[\s([>])[_~]{0,3}\*{1,3}(?:[^\s*][^*\n]{0,200})?)/y,
};

/** Infers where a URL among other words ends. */
class LooseReader {
  private index: number;
  /** The brackets that are not closed yet. A URL ends before one that never is. */
  private readonly open: { readonly at: number; readonly closer: string }[] = [];
  private isInApostrophes = false;
  /** An escape or a template ends here, and is never cut. */
  private kept: number;

  constructor(
    private readonly text: string,
    private readonly start: number,
    private readonly body: number,
    plainEnd: number,
  ) {
    this.index = plainEnd;
    this.kept = body;
  }

  read({ escapes, stops }: Enclosure): number {
    const { text } = this;
    for (; ; this.index = matchEnd(PLAIN, text, this.index)) {
      const { index } = this;
      if (index === text.length || charAt(text, index) <= ' ') break;
      const afterTemplate = templateEnd(text, index);
      if (afterTemplate >= 0) {
        this.index = this.kept = afterTemplate;
        continue;
      }
      const afterEscape = escapes.endAt(text, index);
      const character =
        afterEscape < 0 ? String.fromCodePoint(text.codePointAt(index) ?? 0) : escapes.rules.decode(text.slice(index, afterEscape));
      const next = afterEscape < 0 ? index + character.length : afterEscape;
      if (character === '') {
        this.index = next;
        continue;
      }
      if ((afterEscape < 0 && stops.includes(character)) || !this.continues(character, next)) break;
      this.index = next;
      if (afterEscape >= 0 && this.open.length === 0) this.kept = next;
    }
    return this.withoutTrailing(this.open.at(0)?.at ?? this.index);
  }

  private get soFar(): string {
    return readSoFar(this.text, this.body, this.index);
  }

  /** Other schemes list several hosts or put options there, and a password may hold anything. */
  private get isInWebHost(): boolean {
    const { text, start, body, index } = this;
    return (
      /^(?:http|ws|ftp)/i.test(text.slice(start, body)) &&
      index - body < LIMITS.context &&
      !/[/?#]/.test(this.soFar) &&
      !matchesAt(USERINFO_AHEAD, text, index)
    );
  }

  private continues(character: string, next: number): boolean {
    const { text, index } = this;
    if (OPENERS.includes(character)) return this.opens(character);
    if (CLOSERS.includes(character)) return this.open.at(-1)?.closer === character && this.open.pop() !== undefined;
    switch (character) {
      case '"':
        // JSON as a parameter's value
        return this.open.length > 0 && this.open[0].closer === '}' && charAt(text, this.open[0].at - 1) === '=';
      case '`':
      case '<':
      case '>':
      case '\x7f':
        return false;
      case ',':
      case ';':
        return !startsNextUrl(text, index, this.soFar) && !this.isInWebHost;
      case '|':
        return this.open.length > 0 || (/[?=]/.test(this.soFar) && matchesAt(WORD, text, next) && !startsNextUrl(text, index, this.soFar));
      case '!':
      case '&':
        return !this.isInWebHost;
      case "'":
        return this.continuesAtApostrophe(next);
      case '\\':
        return matchesAt(AFTER_PATH_BACKSLASH, text, next);
      case '*':
        return !matchesAt(COMMENT_END, text, index) && !matchesAt(BOLD_MARK, text, index);
      default:
        if (character < '\x80') return character > ' ';
        return continuesInUnicode(character, { before: text.charAt(this.start - 1), soFar: this.soFar, after: text.slice(next, next + 2) });
    }
  }

  private opens(bracket: string): boolean {
    const { text, index } = this;
    const follows = charAt(text, index - 1);
    if (bracket === '（' ? follows < '\x80' : bracket !== '{' && /\w/.test(follows) && charAt(text, index + 1) !== ':' && this.isInWebHost)
      return false;
    if (matchesAt(BRACKETED_PROSE, text, index) || this.open.length === LIMITS.bracketDepth) return false;
    this.open.push({ at: index, closer: CLOSERS[OPENERS.indexOf(bracket)] });
    return true;
  }

  /** `Ohm's_law`, `Lists('Tasks')` and `?name='a'` go on; a closing quote does not. */
  private continuesAtApostrophe(next: number): boolean {
    if (this.open.length > 0) return true;
    if (this.isInApostrophes) {
      this.isInApostrophes = false;
      return true;
    }
    if (!matchesAt(WORD, this.text, next) || this.isInWebHost) return false;
    this.isInApostrophes = /(?:[=+,]|%20)$/.test(this.text.slice(this.index - 3, this.index));
    return true;
  }

  private withoutTrailing(from: number): number {
    const { text } = this;
    const floor = this.kept <= from ? this.kept : this.body;
    let end = from;
    if (charAt(text, end) === '>') end -= /--$|%$/.exec(text.slice(end - 2, end))?.[0].length ?? 0;
    while (end > floor && (matchesAt(TRAILING_PUNCTUATION, text, end - 1) || this.closesEmphasis(end - 1))) end--;
    return end;
  }

  /** An id may end in `_` and a wildcard in `/*`, so a mark goes only where the sentence opened one. */
  private closesEmphasis(index: number): boolean {
    const mark = charAt(this.text, index);
    if (mark !== '_' && mark !== '~' && mark !== '*') return false;
    return matchesAt(OPEN_EMPHASIS[mark], this.text, this.start);
  }
}

export const readLoose = (text: string, start: number, body: number, plainEnd: number, place: Enclosure): number =>
  new LooseReader(text, start, body, plainEnd).read(place);
