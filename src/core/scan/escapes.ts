import { codeAt } from '../text/char';
import { offsetsInSource } from '../text/span';
import { matchEnd } from '../text/sticky';

export interface EscapeRules {
  /** The characters that an escape can begin with. Looking for them is much quicker than trying the pattern. */
  readonly leads: string;
  /** Matches one escape. */
  readonly pattern: RegExp;
  readonly decode: (escape: string) => string;
  /** Matches a character that cannot be written as it is. */
  readonly required?: RegExp;
  readonly encode?: (character: string) => string;
}

/** HTML forgives a bare `&`, and LaTeX's `\url` a bare `%` or `#`. One harmless `$` says nothing of the next. */
const OFTEN_TOLERATED = '&%#';

/** How a file writes the characters that its own syntax claims, such as `&amp;`, `\/` and `""`. */
export class Escapes {
  private readonly every: RegExp;
  private readonly here: RegExp;

  constructor(readonly rules: EscapeRules) {
    this.every = new RegExp(rules.pattern, `${rules.pattern.flags}g`);
    this.here = new RegExp(rules.pattern, `${rules.pattern.flags}y`);
  }

  /** Where the escape at `index` ends, or -1. */
  endAt(text: string, index: number): number {
    const { leads } = this.rules;
    const code = codeAt(text, index);
    for (let lead = 0; lead < leads.length; lead++) if (leads.charCodeAt(lead) === code) return matchEnd(this.here, text, index);
    return -1;
  }

  decode(source: string): string {
    const { leads, decode } = this.rules;
    for (let lead = 0; lead < leads.length; lead++) if (source.includes(leads[lead])) return source.replace(this.every, decode);
    return source;
  }

  /** For each offset in `decode(source)`, and its end, the offset in `source`. */
  sourceOffsets(source: string): number[] {
    return offsetsInSource(source, this.every, this.rules.decode);
  }

  /** Writes new text for the URL `source`: each character as that URL already writes it, or else as the syntax requires. */
  encoderFor(source: string): (text: string) => string {
    const { leads, decode, required, encode } = this.rules;
    if (leads === '') return (text) => text;
    const habits = new Map<string, string>();
    for (const character of source.replace(this.every, ''))
      if (OFTEN_TOLERATED.includes(character) || !required?.test(character)) habits.set(character, character);
    for (const [escape] of source.matchAll(this.every)) {
      const character = decode(escape);
      if (!habits.has(character) || required?.test(character)) habits.set(character, escape);
    }
    const write = (character: string): string =>
      habits.get(character) ?? (encode && required?.test(character) ? encode(character) : character);
    return (text) => Array.from(text, write).join('');
  }
}

export const NO_ESCAPES = new Escapes({ leads: '', pattern: /(?!)/, decode: (escape) => escape });

/** A backslash before each of `escaped`. Those of `required` always get one. */
export const backslashed = (escaped: RegExp, required?: RegExp): Escapes =>
  new Escapes({
    leads: '\\',
    pattern: new RegExp(`\\\\${escaped.source}`),
    decode: (escape) => escape.slice(1),
    required,
    encode: (character) => `\\${character}`,
  });

/** A quote or a percent sign, written twice. */
export const doubled = (quote: string): Escapes =>
  new Escapes({
    leads: quote,
    pattern: new RegExp(quote + quote),
    decode: () => quote,
    required: new RegExp(quote),
    encode: () => quote + quote,
  });

/** Reads the escapes of both, and writes those of `first`. */
export const either = (first: Escapes, second: Escapes): Escapes =>
  new Escapes({
    ...first.rules,
    leads: [...new Set(first.rules.leads + second.rules.leads)].join(''),
    pattern: new RegExp(`${first.rules.pattern.source}|${second.rules.pattern.source}`),
    decode: (escape) => (first.endAt(escape, 0) === escape.length ? first : second).rules.decode(escape),
  });
