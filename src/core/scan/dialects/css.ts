import { charAt } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { backslashed, type Escapes } from '../escapes';
import { type Dialect, inEachQuote, isQuote, type Enclosure, enclosure } from '../enclosure';
import { prose } from './prose';

const AFTER_URL_FUNCTION = /(?<=\burl\(\s{0,20})/iy;
const URL_FUNCTION_CLOSER = /\s{0,20}\)/y;
const ESCAPES = backslashed(/[ -/:-@[-`{-~]/, /[()'"\\]/);
const IN_STRING = inEachQuote((quote) => enclosure({ escapes: ESCAPES, closer: new RegExp(quote, 'y'), spaces: 'anywhere' }));

/** The place of a URL in `url(…)` without quotes. */
export const cssUrlAt = (text: string, start: number, escapes: Escapes): Enclosure | undefined =>
  matchesAt(AFTER_URL_FUNCTION, text, start) ? enclosure({ escapes, closer: URL_FUNCTION_CLOSER }) : undefined;

export const css: Dialect = (text, start) => {
  const opener = charAt(text, start - 1);
  return isQuote(opener) && opener !== '`' ? IN_STRING[opener] : (cssUrlAt(text, start, ESCAPES) ?? prose(text, start));
};
