import type { Span } from '../../../text/span';
import type { Escapes } from '../../escapes';

/** Text that cannot be written in a place, unless the URL holds the same already. */
export interface WritingGuard {
  /** Tried on the URL as the file would spell it. */
  readonly pattern: RegExp;
  /** Ends the sentence "… cannot be written here: ". */
  readonly cause: string;
  /** The URL is surely a bare word of a command, so quotes around it lift the guard. */
  readonly isLiftedByQuotes?: boolean;
}

/** What the whole file says about writing at one URL. */
export interface WritingContext {
  /** Given where the finder, which sees only the text near a URL, may not know them. */
  readonly escapes?: Escapes;
  /** How the file's real reader undoes them, where it takes more for an escape than they do. */
  readonly read?: (source: string) => string;
  readonly guards: readonly WritingGuard[];
  /** That of the string that the URL is in. */
  readonly content?: Span;
  /** It is a format string like printf's. */
  readonly isFormat?: boolean;
  /** The program adds to the URL's end. */
  readonly isContinued?: boolean;
}

export const guarded = (pattern: RegExp, cause: string): WritingContext => ({ guards: [{ pattern, cause }] });

/** Only what means the same in every language can be written there. */
export const unsure = (cause: string): WritingContext => guarded(/[^\w.~/:=?+,@\P{ASCII}-]/u, cause);

export const PROSE: WritingContext = { guards: [] };

export const ONE_LINE: WritingGuard = { pattern: /[\r\n]/, cause: 'the value has to stay on one line' };
