import type { LocatedUrl } from '../document/located-url';
import { InspectedUrl } from '../inspect/details/inspected-url';
import { MaskedText } from '../secrets/masked-text';
import { LIMITS } from '../limits';
import { secretSpans } from '../secrets/find';
import { ParsedUrl } from '../url/parsed-url';
import { Trait } from '../url/traits';
import { truncated } from '../text/words';
import { isLong } from './facets/facet';
import type { Table } from './store/table';

/** Base64, escapes or JSON. Opening a URL's values takes twenty times as long as the rules' search. */
const MAY_BURY_SECRETS = Trait.Upper | Trait.Percent | Trait.Illegal;

const maskedTexts = new WeakMap<ParsedUrl, MaskedText>();

/** It hides what the inspector hides, which includes a secret inside Base64. */
export function maskedTextOf(url: ParsedUrl): MaskedText {
  const isPlain = url.isWeb && (url.traits & MAY_BURY_SECRETS) === 0;
  const maskedText =
    maskedTexts.get(url) ?? (isPlain ? new MaskedText(url.input, secretSpans(url)) : new InspectedUrl(url, false).maskedText);
  if (isLong(url.input)) maskedTexts.set(url, maskedText);
  return maskedText;
}

/** The same object if it holds no secret. */
export const maskedUrl = (url: ParsedUrl, maskedText = maskedTextOf(url)): ParsedUrl =>
  maskedText.secrets.length === 0 ? url : new ParsedUrl(maskedText.whole, undefined, url.form);

export const shorten = (text: string): string => truncated(text, LIMITS.rowText);

/** An unreadable entry, such as `user:password@host`, can hold a secret too. */
export function readAnyway(table: Table, row: number): ParsedUrl {
  const text = table.text(row);
  return table.located(row)?.url ?? new ParsedUrl(text, undefined, /^[^\s/]*@/.test(text) ? 'schemeless' : 'standard');
}

export const hasSecrets = (table: Table, row: number, located?: LocatedUrl): boolean =>
  secretSpans(located?.url ?? readAnyway(table, row)).length > 0;

/** A row's text as a view shows it. */
export const shownText = (table: Table, row: number): string => shorten(maskedTextOf(readAnyway(table, row)).whole);
