import type { LocatedUrl } from '../document/located-url';
import { Veil } from '../inspect/veil';
import { LIMITS } from '../limits';
import { maskSecrets, secretSpans } from '../rules/secrets';
import { ParsedUrl } from '../url/parsed-url';
import type { Table } from './store/table';

export const veilOf = (url: ParsedUrl): Veil => new Veil(url.input, secretSpans(url));

/** The same object if it holds no secret. */
export function maskedUrl(url: ParsedUrl): ParsedUrl {
  const text = maskSecrets(url);
  return text === url.input ? url : new ParsedUrl(text, undefined, url.form);
}

export const shorten = (text: string): string => (text.length > LIMITS.rowText ? `${text.slice(0, LIMITS.rowText).toWellFormed()}…` : text);

/** An unreadable entry, such as `user:password@host`, can hold a secret too. */
function readAnyway(table: Table, row: number): ParsedUrl {
  const text = table.text(row);
  return table.located(row)?.url ?? new ParsedUrl(text, undefined, /^[^\s/]*@/.test(text) ? 'schemeless' : 'standard');
}

export const hasSecrets = (table: Table, row: number, located?: LocatedUrl): boolean => secretSpans(located?.url ?? readAnyway(table, row)).length > 0;

/** A row's text as a view shows it. */
export const shownText = (table: Table, row: number): string => shorten(maskSecrets(readAnyway(table, row)));
