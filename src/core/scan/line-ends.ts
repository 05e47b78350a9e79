import { LIMITS } from '../limits';

/** As in files from classic Mac OS. Elsewhere a lone carriage return is a stray, such as a progress bar's. */
const FIRST_LINE_ENDS_IN_RETURN = new RegExp(`^[^\\r\\n]{0,${LIMITS.sampleLength - 1}}\\r(?!\\r*\\n)`);

/** Lone carriage returns as line feeds. No offset moves, and no lexer or pattern has to know a third kind of line end. */
export const withLineFeeds = (text: string): string => (FIRST_LINE_ENDS_IN_RETURN.test(text) ? text.replace(/\r(?!\n)/g, '\n') : text);
