// What the facts of signed links and connection strings are written with.
import { formatTime } from '../../text/time';
import type { DetailField } from './types';

/** The decoded value of a lower-case key, or '' if there is none. */
export type QueryLookup = (key: string) => string;

/** The service, and its facts by name. */
export type SignerFacts = readonly [provider: string, facts: Readonly<Record<string, string>>];

/** A field for each value that is not empty. */
export const fieldsOf = (values: Readonly<Record<string, string>>): DetailField[] =>
  Object.entries(values).flatMap(([name, value]) => (value === '' ? [] : [{ name, value }]));

export const timeText = (time: number | undefined): string => (time === undefined ? '' : formatTime(time));
