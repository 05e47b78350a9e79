import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, either } from '../escapes';
import { type Dialect, isQuote, LINE_CLOSER, enclosure } from '../enclosure';
import { AMONG_ESCAPES, toml } from './code';
import { prose } from './prose';

const AFTER_KEY = /(?<=(?:^|\n)\ufeff?[ \t]{0,80}(?:export )?[^\s#;!=][^\s=]{0,200}[ \t]{0,80}[=:][ \t]{0,80})/y;
const VALUE = enclosure({ closer: LINE_CLOSER });

/** `.env` and INI files. */
export const settings: Dialect = (text, start) => {
  if (isQuote(charAt(text, start - 1))) return toml(text, start);
  return matchesAt(AFTER_KEY, text, start) ? VALUE : prose(text, start);
};

const PROPERTY_ESCAPES = either(backslashed(/[:=#!\\]/, /\\/), AMONG_ESCAPES.escapes);
const PROPERTY_VALUE = enclosure({ escapes: PROPERTY_ESCAPES, closer: /(?<!\\)[ \t]{0,200}(?:[\r\n]|$)/y });
const IN_PROPERTY = enclosure({ escapes: PROPERTY_ESCAPES });

/** Java's `.properties`. */
export const properties: Dialect = (text, start) => (matchesAt(AFTER_KEY, text, start) ? PROPERTY_VALUE : IN_PROPERTY);
