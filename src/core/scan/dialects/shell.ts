import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, either, Escapes } from '../escapes';
import { type Dialect, inEachQuote, inQuotes, enclosure } from '../enclosure';
import type { RegionKind } from '../regions';
import { prose } from './prose';
import { stringEscapes } from './string-escapes';

/** `echo` and `printf` turn `\n` into a line end, which no URL has. */
const PRINTED = new Escapes({ leads: '\\', pattern: /\\[nrt]|\\033|\\e/, decode: () => '\n' });
const DOUBLE_QUOTED = either(backslashed(/["$`\\]/, /["$`\\]/), PRINTED);
const SINGLE_QUOTED = new Escapes({ leads: "'", pattern: /'\\''/, decode: () => "'", required: /'/, encode: () => "'\\''" });

const OPENS_DOUBLE = inQuotes('"', DOUBLE_QUOTED);
const OPENS_SINGLE = enclosure({ escapes: either(SINGLE_QUOTED, PRINTED), closer: /'(?!\\'')/y, spaces: 'in-values' });
const WORD = enclosure({ escapes: backslashed(/[!-/:-@[-`{-~]/, /[&;|()<>'"$`\\]/), stops: "&;|()'\\" });

/** Text in a region that is often another language, such as JSON, with quotes of its own. */
function embedded(escapes: Escapes, ownQuote: string): Dialect {
  const inString = inEachQuote((quote) =>
    enclosure({ escapes, closer: new RegExp(`\\\\?${quote}|[${ownQuote}]`, 'y'), spaces: 'in-values' }),
  );
  const elsewhere = enclosure({ escapes, stops: ownQuote });
  return (text, start) => {
    const opener = charAt(text, start - 1);
    return opener === '"' || opener === "'" ? inString[opener] : elsewhere;
  };
}

const IN_REGION: Readonly<Partial<Record<RegionKind, Dialect>>> = {
  'double-quoted': embedded(DOUBLE_QUOTED, '"'),
  'single-quoted': embedded(OPENS_SINGLE.escapes, "'"),
  'ansi-quoted': embedded(stringEscapes("'"), "'"),
  'here-document': embedded(either(backslashed(/[$`\\]/, /[$`\\]/), PRINTED), ''),
  'literal-here-document': embedded(PRINTED, ''),
};

export const shell: Dialect = (text, start, region) => {
  if (region === undefined) return WORD;
  const opener = charAt(text, start - 1);
  if (region === 'double-quoted' && opener === '"' && charAt(text, start - 2) !== '\\') return OPENS_DOUBLE;
  if (region === 'single-quoted' && opener === "'") return OPENS_SINGLE;
  return (IN_REGION[region] ?? prose)(text, start);
};

const AFTER_MAKE_VARIABLE = /(?<=(?:^|(?<!\\\r?)\n)\w{1,80} {0,40}[:?]{0,2}= {0,40})/y;
/** One that Docker reads itself. */
export const IN_DOCKER_INSTRUCTION = /(?<=(?:^|\n)(?:ENV|ARG|ADD|LABEL) (?:[^\n]|(?<=\\\r?)\n){0,1000})/y;
const WITHOUT_SHELL = enclosure({ escapes: backslashed(/[&;]/), stops: "'\\" });

/** Makefiles and Dockerfiles. */
export const recipe: Dialect = (text, start, region) =>
  region === undefined && (matchesAt(AFTER_MAKE_VARIABLE, text, start) || matchesAt(IN_DOCKER_INSTRUCTION, text, start))
    ? WITHOUT_SHELL
    : shell(text, start, region);
