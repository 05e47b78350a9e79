import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, either, Escapes } from '../escapes';
import { type Dialect, inEachQuote, inQuotes, isQuote, LINE_CLOSER, enclosure } from '../enclosure';
import { AMONG_ESCAPES, toml } from './code';
import { prose } from './prose';

const AFTER_KEY = /(?<=(?:^|\n)\ufeff?[ \t]{0,80}(?:export )?[^\s#;!=][^\s=]{0,200}[ \t]{0,80}[=:][ \t]{0,80})/y;
const VALUE = enclosure({ closer: LINE_CLOSER, spaces: 'in-values' });

/** `.env` files, and others of `key = value` lines. */
export const settings: Dialect = (text, start) => {
  if (isQuote(charAt(text, start - 1))) return toml(text, start);
  return matchesAt(AFTER_KEY, text, start) ? VALUE : prose(text, start);
};

/** Python's configparser and systemd write a percent sign twice. PHP and others do not, so it is not required. */
const PERCENT = new Escapes({ leads: '%', pattern: /%%/, decode: () => '%' });
const INI_VALUE = { ...VALUE, escapes: PERCENT };
const INI_STRING = inEachQuote((quote) => inQuotes(quote, PERCENT));
const IN_INI = enclosure({ escapes: PERCENT });

export const ini: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  if (isQuote(opener)) return INI_STRING[opener];
  return matchesAt(AFTER_KEY, text, start) ? INI_VALUE : IN_INI;
};

/** The value goes on after the next line's indent, unless another URL begins there. */
const CONTINUATION = new Escapes({ leads: '\\', pattern: /\\\r?\n[ \t]{0,200}(?=\S)(?![\w+]{2,24}\\?:\/\/)/, decode: () => '' });
const IN_PROPERTY_COMMENT = enclosure({ escapes: either(backslashed(/[:=#! \\]/, /\\/), AMONG_ESCAPES.escapes) });
const PROPERTY_ESCAPES = either(IN_PROPERTY_COMMENT.escapes, CONTINUATION);
const PROPERTY_VALUE = enclosure({ escapes: PROPERTY_ESCAPES, closer: /(?<!\\)[ \t]{0,200}(?:[\r\n]|$)/y, spaces: 'in-values' });
const PROPERTY_STRING = inQuotes('"', PROPERTY_ESCAPES);
const IN_PROPERTY = enclosure({ escapes: PROPERTY_ESCAPES });

/** Matches at the start of a line that goes on with the value before it. */
export const CONTINUED_PROPERTY = /(?<=\\\r?\n)/y;

/** A backslash at its end continues nothing. */
const IN_COMMENT = /(?<=^[ \t]{0,80}[#!].{0,1000})/my;

/** Java's `.properties`. */
export const properties: Dialect = (text, start) => {
  if (matchesAt(AFTER_KEY, text, start)) return PROPERTY_VALUE;
  if (matchesAt(IN_COMMENT, text, start)) return IN_PROPERTY_COMMENT;
  return charAt(text, start - 1) === '"' ? PROPERTY_STRING : IN_PROPERTY;
};
