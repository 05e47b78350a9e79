import { matchesAt } from '../../text/sticky';
import type { Language } from '../dialects';
import type { FoundUrl } from '../syntax';

/** A URL in its text, as the cases see it. */
export interface Sighting {
  readonly text: string;
  readonly found: FoundUrl;
  readonly language: Language;
  /** The value less its password, which may hold anything and so is no evidence. */
  readonly value: string;
}

export type Evidence = (sighting: Sighting) => boolean;

/** One way to tell that text is not simply a URL. */
export interface RoleCase {
  readonly name: string;
  readonly test: Evidence;
  /** A file's name and text. They run as tests: every URL in them must be told by this case. */
  readonly examples: readonly (readonly [fileName: string, text: string])[];
}

export const inValue =
  (pattern: RegExp): Evidence =>
  ({ value }) =>
    pattern.test(value);

export const inAuthority =
  (pattern: RegExp): Evidence =>
  ({ value }) =>
    pattern.test(/\/\/([^/?#]{0,300})/.exec(value)?.[1] ?? '');

export function precededBy({ source }: RegExp): Evidence {
  const pattern = new RegExp(`(?<=${source})`, 'iy');
  return ({ text, found }) => matchesAt(pattern, text, found.start);
}

export function followedBy({ source }: RegExp): Evidence {
  const pattern = new RegExp(source, 'y');
  return ({ text, found }) => matchesAt(pattern, text, found.end);
}

export const anyOf =
  (...tests: Evidence[]): Evidence =>
  (sighting) =>
    tests.some((test) => test(sighting));

export const allOf =
  (...tests: Evidence[]): Evidence =>
  (sighting) =>
    tests.every((test) => test(sighting));

/** Between a name and the URL: its quote, and the URLs that come earlier in its list. */
const EARLIER_ITEMS = /(?:(?:[\s"'`,[]|-(?= )){1,80}(?=\w+:\/\/)[^\s"'`,[]{1,200}){0,20}(?:[\s"'`,[]|-(?= )){0,80}/.source;

/** The URL is the value of a key, variable or attribute whose name ends so, or an item of that value. */
export const valueOf = ({ source }: RegExp): Evidence =>
  precededBy(new RegExp(`(?:${source})["']?\\s{0,20}(?:[:=>]|:=|=>)${EARLIER_ITEMS}`));

/** The URL begins a string that is passed to a function whose name ends so. */
export const argumentOf = ({ source }: RegExp): Evidence =>
  precededBy(new RegExp(`(?:${source})\\s?\\({1,2}(?:[^()\\n]{0,80},)?\\s{0,40}[a-z@]?["'\`]`));
