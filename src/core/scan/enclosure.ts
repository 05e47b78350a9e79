import { type Escapes, NO_ESCAPES } from './escapes';
import type { RegionKind } from './regions';

/** What the syntax around a URL says about where it ends and how it is written. */
export interface Enclosure {
  readonly escapes: Escapes;
  /** Sticky. Given when the URL opens a string, an attribute or the like: if it reaches this, all of it is the URL. */
  readonly closer: RegExp | undefined;
  /** The closer again, if it is only a quote, which is quicker to compare than to match. */
  readonly quote: Quote | undefined;
  /** Where it may pass a space on its way to the closer. A string that begins with a URL may be a sentence, which a space in the path gives away. */
  readonly spaces: 'nowhere' | 'in-values' | 'anywhere';
  /** Characters that end the URL here, though prose would keep them. */
  readonly stops: string;
}

/** Tells what encloses a URL that begins at `start`, from its region and no more than `LIMITS.context` characters around it. */
export type Dialect = (text: string, start: number, region?: RegionKind) => Enclosure;

export const enclosure = ({ escapes = NO_ESCAPES, closer, quote, spaces = 'nowhere', stops = '' }: Partial<Enclosure>): Enclosure => ({
  escapes,
  closer,
  quote,
  spaces,
  stops,
});

export type Quote = '"' | "'" | '`';

export const isQuote = (character: string): character is Quote => character === '"' || character === "'" || character === '`';

const QUOTE_CLOSERS: Readonly<Record<Quote, RegExp>> = { '"': /"/y, "'": /'/y, '`': /`/y };

export const inQuotes = (quote: Quote, escapes?: Escapes): Enclosure =>
  enclosure({ escapes, closer: QUOTE_CLOSERS[quote], quote, spaces: 'in-values' });

export const inEachQuote = <T>(make: (quote: Quote) => T): Readonly<Record<Quote, T>> => ({
  '"': make('"'),
  "'": make("'"),
  '`': make('`'),
});

/** The end of a `key = value` line, or its comment. */
export const LINE_CLOSER = /[ \t]{0,200}(?:[\r\n]|$)|[ \t]{1,200}[#;]/y;
