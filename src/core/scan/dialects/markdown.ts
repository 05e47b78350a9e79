import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, either, Escapes } from '../escapes';
import { type Dialect, enclosure, inEachQuote } from '../enclosure';
import { isInCodeSpan } from '../regions';
import { attributeAt, ENTITIES } from './markup';
import { prose } from './prose';
import { stringEscapes } from './string-escapes';
import { yaml } from './yaml';

const ESCAPES = either(backslashed(/[!-/:-@[-`{-~]/), ENTITIES);

const DESTINATION = enclosure({ escapes: ESCAPES, closer: /\)|\s{1,20}["'()]/y });
const ANGLED_DESTINATION = enclosure({ escapes: ESCAPES, closer: />/y, spaces: 'anywhere' });
const DEFINITION = enclosure({ escapes: ESCAPES, closer: /[ \t]{0,20}(?:[\r\n]|$)|[ \t]{1,20}["'(]/y });
const IN_TABLE = enclosure({ escapes: ESCAPES, stops: '|' });
const IN_TEXT = enclosure({ escapes: ESCAPES });

const AFTER_DEFINITION = /(?<=(?:^|\n) {0,3}\[(?!\^)[^\]\n]{1,200}\]:[ \t]{1,8})/y;
const AFTER_ANGLED_OPENER = /(?<=\](?:\(|: )<)/y;
const IN_TABLE_ROW = /(?<=\|[^\n|]{0,200})/y;

const JSON_ESCAPES = new Escapes({ leads: '\\', pattern: /\\(?:\/|u00[2-7][0-9A-Fa-f])/, decode: stringEscapes('').rules.decode });

/** A sample's language is not known, so its strings end at any escape, and keep a backslash only in JSON's `\/` and `\u0026`. */
const IN_SAMPLE_STRING = inEachQuote((quote) =>
  enclosure({ escapes: JSON_ESCAPES, closer: new RegExp(`${quote}|\\\\[nrt"']`, 'y'), spaces: 'in-values' }),
);

/** In code, Markdown's own escapes and entities are just text. */
const sample: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  return opener === '"' || opener === "'" ? IN_SAMPLE_STRING[opener] : prose(text, start);
};

export const markdown: Dialect = (text, start, region) => {
  if (region === 'front-matter') return yaml(text, start);
  if (region === 'code-block' || isInCodeSpan(text, start)) return sample(text, start);
  const opener = charAt(text, start - 1);
  if (opener === '(' && charAt(text, start - 2) === ']') return DESTINATION;
  if (opener === '<' && matchesAt(AFTER_ANGLED_OPENER, text, start)) return ANGLED_DESTINATION;
  if (opener === '<' || opener === '`') return prose(text, start);
  if (matchesAt(AFTER_DEFINITION, text, start)) return DEFINITION;
  return attributeAt(text, start) ?? (matchesAt(IN_TABLE_ROW, text, start) ? IN_TABLE : IN_TEXT);
};
