import { Char, codeAt } from '../text/char';

/** What a stretch of a URL contains. The parser collects these, so that later steps can skip most URLs. */
export const enum Trait {
  None = 0,
  Upper = 1 << 0,
  Underscore = 1 << 1,
  Percent = 1 << 2,
  NonAscii = 1 << 3,
  Space = 1 << 4,
  Control = 1 << 5,
  /** ASCII that is not a URL code point. */
  Illegal = 1 << 6,
  Backslash = 1 << 7,
  Slash = 1 << 8,
  Question = 1 << 9,
  Hash = 1 << 10,
  At = 1 << 11,
  Colon = 1 << 12,
  Semicolon = 1 << 13,
  Equals = 1 << 14,
  Apostrophe = 1 << 15,
  Ampersand = 1 << 16,
  /** The next two are set only for a character that follows a slash. */
  DoubleSlash = 1 << 17,
  /** A segment begins with `.` or `%`, so it may be a dot segment. */
  DotLikeSegment = 1 << 18,
}

/** The traits that a character has wherever it stands. */
export const OWN_TRAITS = Trait.DoubleSlash - 1;
/** A slash carries the after-slash traits this far to the left, as a mask for the next character. */
export const AFTER_SLASH_SHIFT = 2;

const TRAITS = new Int32Array(Char.LastAscii + 1);

function mark(characters: string, trait: number): void {
  for (const character of characters) TRAITS[character.charCodeAt(0)] |= trait;
}

TRAITS.fill(Trait.Control | Trait.Illegal, 0, Char.Space);
mark('\x7f', Trait.Control | Trait.Illegal);
mark('ABCDEFGHIJKLMNOPQRSTUVWXYZ', Trait.Upper);
mark(' "#<>[\\]^`{|}', Trait.Illegal);
mark('_', Trait.Underscore);
mark('%', Trait.Percent);
mark(' ', Trait.Space);
mark('\\', Trait.Backslash);
mark('/', Trait.Slash | Trait.DoubleSlash | ((Trait.DoubleSlash | Trait.DotLikeSegment) << AFTER_SLASH_SHIFT));
mark('.%', Trait.DotLikeSegment);
mark('?', Trait.Question);
mark('#', Trait.Hash);
mark('@', Trait.At);
mark(':', Trait.Colon);
mark(';', Trait.Semicolon);
mark('=', Trait.Equals);
mark("'", Trait.Apostrophe);
mark('&', Trait.Ampersand);

export const traitsOfChar = (code: number): number => (code > Char.LastAscii ? Trait.NonAscii : TRAITS[code]);

export function traitsOfRange(text: string, start: number, end: number): number {
  let traits = 0;
  for (let index = start; index < end; index++) traits |= traitsOfChar(codeAt(text, index));
  return traits & OWN_TRAITS;
}
