import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { type Dialect, inQuotes, LINE_CLOSER, enclosure } from '../enclosure';
import { AMONG_ESCAPES, IN_DOUBLING_STRING, json } from './code';
import { prose } from './prose';

/** A capitalized word before the colon is more likely a sentence in a block of text. */
const AFTER_KEY = /(?<=(?:^|\n)[ \t]{0,200}(?:- {1,8}(?:[A-Z_]{1,80}=)?|(?:- {1,8})?(?![A-Z][a-z]+:)[\w"'$@./-]{1,200}:[ \t]{1,80}))/y;
/** `"NAME=value"`, as Compose lists variables. */
const AFTER_QUOTED_NAME = /(?<="[A-Z_]{1,80}=)/y;
const QUOTED_VARIABLE = inQuotes('"', AMONG_ESCAPES.escapes);
const IN_DOUBLE_QUOTES = /(?<=[:[,-] {0,8}"(?:[^"\n]|(?<=\\)"){0,1000})/y;
const PLAIN_SCALAR = enclosure({ closer: LINE_CLOSER, spaces: 'in-values' });

export const yaml: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  if (opener === '"') return json(text, start);
  if (opener === "'" && charAt(text, start - 2) !== "'") return IN_DOUBLING_STRING[opener];
  if (matchesAt(AFTER_KEY, text, start)) return PLAIN_SCALAR;
  if (matchesAt(AFTER_QUOTED_NAME, text, start)) return QUOTED_VARIABLE;
  return matchesAt(IN_DOUBLE_QUOTES, text, start) ? AMONG_ESCAPES : prose(text, start);
};
