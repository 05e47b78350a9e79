import type { LocatedUrl } from '../document/located-url';
import { Anatomy } from '../inspect/anatomy';
import type { Veil } from '../inspect/veil';
import { LIMITS } from '../limits';
import { secretSpans } from '../rules/secrets';
import { ParsedUrl } from '../url/parsed-url';
import type { Table } from './store/table';

/** It hides what the inspector hides, which includes a secret inside Base64. */
export const veilOf = (url: ParsedUrl): Veil => new Anatomy(url, false).veil;

/** The same object if it holds no secret. */
export const maskedUrl = (url: ParsedUrl, veil = veilOf(url)): ParsedUrl =>
  veil.secrets.length === 0 ? url : new ParsedUrl(veil.whole, undefined, url.form);

export const shorten = (text: string): string => (text.length > LIMITS.rowText ? `${text.slice(0, LIMITS.rowText).toWellFormed()}…` : text);

/** An unreadable entry, such as `user:password@host`, can hold a secret too. */
export function readAnyway(table: Table, row: number): ParsedUrl {
  const text = table.text(row);
  return table.located(row)?.url ?? new ParsedUrl(text, undefined, /^[^\s/]*@/.test(text) ? 'schemeless' : 'standard');
}

export const hasSecrets = (table: Table, row: number, located?: LocatedUrl): boolean => secretSpans(located?.url ?? readAnyway(table, row)).length > 0;

/** A row's text as a view shows it. */
export const shownText = (table: Table, row: number): string => shorten(veilOf(readAnyway(table, row)).whole);
