import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, either } from '../escapes';
import { type Dialect, enclosure } from '../enclosure';
import { attributeAt, ENTITIES } from './markup';
import { prose } from './prose';

const ESCAPES = either(backslashed(/[!-/:-@[-`{-~]/), ENTITIES);

const DESTINATION = enclosure({ escapes: ESCAPES, closer: /\)|\s{1,20}["'()]/y });
const ANGLED_DESTINATION = enclosure({ escapes: ESCAPES, closer: />/y, allowsSpaces: true });
const DEFINITION = enclosure({ escapes: ESCAPES, closer: /[ \t]{0,20}(?:[\r\n]|$)|[ \t]{1,20}["'(]/y });
const IN_TABLE = enclosure({ escapes: ESCAPES, stops: '|' });
const IN_TEXT = enclosure({ escapes: ESCAPES });

const AFTER_DEFINITION = /(?<=(?:^|\n) {0,3}\[(?!\^)[^\]\n]{1,200}\]:[ \t]{1,8})/y;
const AFTER_ANGLED_OPENER = /(?<=\](?:\(|: )<)/y;
const IN_TABLE_ROW = /(?<=\|[^\n|]{0,200})/y;

export const markdown: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  if (opener === '(' && charAt(text, start - 2) === ']') return DESTINATION;
  if (opener === '<' && matchesAt(AFTER_ANGLED_OPENER, text, start)) return ANGLED_DESTINATION;
  if (opener === '<' || opener === '`') return prose(text, start);
  if (matchesAt(AFTER_DEFINITION, text, start)) return DEFINITION;
  return attributeAt(text, start) ?? (matchesAt(IN_TABLE_ROW, text, start) ? IN_TABLE : IN_TEXT);
};
