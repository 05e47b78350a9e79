import { charAt } from '../../text/char';
import { backslashed } from '../escapes';
import { type Dialect, inQuotes, enclosure } from '../enclosure';

/** `<https://…>`, and chat's `<https://…|label>`. */
export const IN_ANGLES = enclosure({ closer: />|(?<!\?[^\s<]{0,500})\|/y });
const IN_BACKTICKS = inQuotes('`');
/** JSON that was pasted into a note. */
const IN_QUOTES = enclosure({ escapes: backslashed(/\//) });
const IN_SENTENCE = enclosure({});

/** A closing quote ends any URL in prose, and the full stop before it belongs to the sentence, so quotes make no literal here. */
export const prose: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  return opener === '<' ? IN_ANGLES : opener === '`' ? IN_BACKTICKS : opener === '"' ? IN_QUOTES : IN_SENTENCE;
};
