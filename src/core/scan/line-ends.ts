import { LIMITS } from '../limits';
import { matchesAt } from '../text/sticky';

/** Not the doubled one of a CRLF file that was converted twice. */
const LONE_RETURN = /\r(?!\r*\n)/y;

/** As in files from classic Mac OS. In others a lone carriage return is a stray, such as a progress bar's. */
function endsLinesWithReturns(text: string): boolean {
  const sample = text.slice(0, LIMITS.sampleLength);
  const lineFeed = sample.indexOf('\n');
  const first = (lineFeed < 0 ? sample : sample.slice(0, lineFeed)).indexOf('\r');
  return first >= 0 && matchesAt(LONE_RETURN, text, first);
}

/** Lone carriage returns as line feeds. No offset moves, and no lexer or pattern has to know a third kind of line end. */
export const withLineFeeds = (text: string): string => (endsLinesWithReturns(text) ? text.replace(/\r(?!\n)/g, '\n') : text);
