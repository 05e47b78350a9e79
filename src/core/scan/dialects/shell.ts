import { charAt } from '../../text/char';
import { LIMITS } from '../../limits';
import { matchesAt } from '../../text/sticky';
import { backslashed, either, Escapes } from '../escapes';
import { type Dialect, inQuotes, enclosure } from '../enclosure';
import { prose } from './prose';

/** `echo` and `printf` turn `\n` into a line end, which no URL has. */
const PRINTED = new Escapes({ leads: '\\', pattern: /\\[nrt]|\\033|\\e/, decode: () => '\n' });
const DOUBLE_QUOTED = either(backslashed(/["$`\\]/, /["$`\\]/), PRINTED);
const SINGLE_QUOTED = new Escapes({ leads: "'", pattern: /'\\''/, decode: () => "'", required: /'/, encode: () => "'\\''" });

const OPENS_DOUBLE = inQuotes('"', DOUBLE_QUOTED);
const OPENS_SINGLE = enclosure({ escapes: either(SINGLE_QUOTED, PRINTED), closer: /'(?!\\'')/y });
const IN_DOUBLE = enclosure({ escapes: DOUBLE_QUOTED });
const IN_SINGLE = enclosure({ escapes: PRINTED, stops: "'" });
const WORD = enclosure({ escapes: backslashed(/[!-/:-@[-`{-~]/, /[&;|()<>'"$`\\]/), stops: "&;|()'\\" });

/** No command is a URL, so this is a line of a here-document or of a long string. */
const OPENS_LINE = /(?<=(?<!\\\r?)\n[ \t]{0,80})/y;

/** The quote that is open at `start`, `#` in a comment, or nothing in a bare word. */
function stateAt(text: string, start: number): string {
  const before = text.slice(Math.max(0, start - LIMITS.context), start);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  let state = '';
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '\\' && state !== "'") index++;
    else if (state !== '') state = character === state || (state === '"' && line.startsWith('$(', index)) ? '' : state;
    else if (character === '"' || character === "'") state = character;
    else if (character === '#' && (index === 0 || line[index - 1] <= ' ')) return '#';
  }
  return state;
}

export const shell: Dialect = (text, start) => {
  const state = stateAt(text, start);
  const opener = charAt(text, start - 1);
  if (state === '#' || matchesAt(OPENS_LINE, text, start)) return prose(text, start);
  if (opener === '"' && charAt(text, start - 2) !== '\\') return OPENS_DOUBLE;
  if (opener === "'") return OPENS_SINGLE;
  return state === '"' ? IN_DOUBLE : state === "'" ? IN_SINGLE : WORD;
};
