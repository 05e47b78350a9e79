import { type Escapes, NO_ESCAPES } from './escapes';

/** What the syntax around a URL says about where it ends and how it is written. */
export interface Enclosure {
  readonly escapes: Escapes;
  /** Sticky. Given when the URL opens a string, an attribute or the like: if it reaches this, all of it is the URL. */
  readonly closer: RegExp | undefined;
  /** The closer again, if it is only a quote, which is quicker to compare than to match. */
  readonly quote: Quote | undefined;
  /** Whether it may pass spaces on its way to the closer. */
  readonly allowsSpaces: boolean;
  /** Characters that end the URL here, though prose would keep them. */
  readonly stops: string;
}

/** Tells the place of a URL that begins at `start`, from no more than `LIMITS.context` characters before it. */
export type Dialect = (text: string, start: number) => Enclosure;

export const enclosure = ({ escapes = NO_ESCAPES, closer, quote, allowsSpaces = false, stops = '' }: Partial<Enclosure>): Enclosure => ({
  escapes,
  closer,
  quote,
  allowsSpaces,
  stops,
});

export type Quote = '"' | "'" | '`';

export const isQuote = (character: string): character is Quote => character === '"' || character === "'" || character === '`';

const QUOTE_CLOSERS: Readonly<Record<Quote, RegExp>> = { '"': /"/y, "'": /'/y, '`': /`/y };

export const inQuotes = (quote: Quote, escapes?: Escapes): Enclosure => enclosure({ escapes, closer: QUOTE_CLOSERS[quote], quote });

export const inEachQuote = (placeIn: (quote: Quote) => Enclosure): Readonly<Record<Quote, Enclosure>> => ({
  '"': placeIn('"'),
  "'": placeIn("'"),
  '`': placeIn('`'),
});

/** The end of a `key = value` line, or its comment. */
export const LINE_CLOSER = /[ \t]{0,200}(?:[\r\n]|$)|[ \t]{1,200}[#;]/y;
