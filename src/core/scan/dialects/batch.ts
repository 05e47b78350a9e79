import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { type Dialect, enclosure, inQuotes } from '../enclosure';
import { doubled, either, Escapes } from '../escapes';
import { prose } from './prose';

const PERCENT = doubled('%');
const CARET = new Escapes({
  leads: '^',
  pattern: /\^[&|<>^()]/,
  decode: (escape) => escape[1],
  required: /[&|<>^%]/,
  encode: (character) => (character === '%' ? '%%' : `^${character}`),
});

const OPENS_STRING = inQuotes('"', PERCENT);
const IN_STRING = enclosure({ escapes: PERCENT });
const WORD = enclosure({ escapes: either(CARET, PERCENT), stops: '&|^' });

const IN_COMMENT = /(?<=^[ \t]{0,80}(?:@?rem\s|::).{0,1000})/imy;
const AFTER_OPEN_QUOTE = /(?<=^[^"\n]{0,200}(?:"[^"\n]{0,200}"[^"\n]{0,200}){0,3}"[^"\n]{0,200})/my;

/** Windows batch files. */
export const batch: Dialect = (text, start) => {
  if (matchesAt(IN_COMMENT, text, start)) return prose(text, start);
  if (!matchesAt(AFTER_OPEN_QUOTE, text, start)) return WORD;
  return charAt(text, start - 1) === '"' ? OPENS_STRING : IN_STRING;
};
