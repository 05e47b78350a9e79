import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, doubled, either, NO_ESCAPES } from '../escapes';
import { type Dialect, inEachQuote, inQuotes, isQuote, type Enclosure, enclosure, type Quote } from '../enclosure';
import { IN_ANGLES, prose } from './prose';
import { stringEscapes } from './string-escapes';

const IN_STRING = inEachQuote((quote) => inQuotes(quote, stringEscapes(quote)));
const IN_RAW_STRING = inEachQuote((quote) => inQuotes(quote, NO_ESCAPES));
export const IN_DOUBLING_STRING = inEachQuote((quote) =>
  enclosure({ escapes: doubled(quote), closer: new RegExp(`${quote}(?!${quote})`, 'y'), spaces: 'in-values' }),
);

/** Further into a string, or in a comment, where TSDoc writes `\@`. Which quote is open is not known, so only the one that always may be is escaped. */
export const AMONG_ESCAPES = enclosure({ escapes: either(stringEscapes('"'), backslashed(/@/)) });
const IN_ESCAPED_QUOTES = enclosure({ escapes: AMONG_ESCAPES.escapes, closer: /\\{0,7}["']/y });

/** Python's `r"`, Rust's `r#"`, C#'s `@"`. */
const AFTER_RAW_OPENER = /(?<=(?:\b(?:[bf]?r|r[bf])#{0,3}|@\$?)["']{1,3})/iy;
/** A quote in a comment is prose: the full stop inside it ends the sentence. */
const IN_COMMENT_LINE = /(?<=(?:^|\n)[ \t]{0,80}(?:\/\/|\/?\*|#|--)[ \t][^\n=(:]{0,200}["'])/y;

function withStrings(stringIn: (quote: Quote, text: string, start: number) => Enclosure, elsewhere: Dialect): Dialect {
  return (text, start) => {
    const opener = charAt(text, start - 1);
    return isQuote(opener) && !matchesAt(IN_COMMENT_LINE, text, start) ? stringIn(opener, text, start) : elsewhere(text, start);
  };
}

const outsideStrings: Dialect = (text, start) => (charAt(text, start - 1) === '<' ? IN_ANGLES : AMONG_ESCAPES);

/** Languages with backslash escapes. Strings between `rawQuotes` have none. */
const backslashing = (rawQuotes: string): Dialect =>
  withStrings((quote, text, start) => {
    if (charAt(text, start - 2) === '\\') return IN_ESCAPED_QUOTES;
    return (rawQuotes.includes(quote) || matchesAt(AFTER_RAW_OPENER, text, start) ? IN_RAW_STRING : IN_STRING)[quote];
  }, outsideStrings);

export const code = backslashing('');
export const go = backslashing('`');
export const toml = backslashing("'");

/** PowerShell, Basic and Pascal write a quote twice. */
export const doubling = withStrings((quote) => IN_DOUBLING_STRING[quote], prose);

/** The standard writes a quote twice, and MySQL's dumps use backslashes as well. */
const IN_SQL_STRING = inEachQuote((quote) => ({ ...IN_DOUBLING_STRING[quote], escapes: either(doubled(quote), stringEscapes(quote)) }));
const AMONG_SQL = enclosure({ escapes: stringEscapes("'") });

export const sql = withStrings(
  (quote, text, start) => (charAt(text, start - 2) === '\\' ? IN_ESCAPED_QUOTES : IN_SQL_STRING[quote]),
  () => AMONG_SQL,
);

export const json: Dialect = (text, start) => {
  if (charAt(text, start - 1) !== '"') return AMONG_ESCAPES;
  return charAt(text, start - 2) === '\\' ? IN_ESCAPED_QUOTES : IN_STRING['"'];
};
