// The fields that the sources bring: a table's columns, a log's status.
import { type DecimalMark, typeColumn } from '../../sources';
import { storedColumn } from '../columns/stored-column';
import { BESIDE_NO_URL, type StoredField } from '../store/table';
import { Field } from './field';
import { URL_FIELDS } from './url-fields';

/** What some fields mean, by the names that logs and exports give them. */
const MEANINGS = {
  status: /^(?:(?:http|response)[ _-]?(?:status|code|status[ _-]?code)|status(?:[ _-]?code)?)$/i,
  bot: /^bot$/i,
  day: /^day$/i,
  indexability: /^indexability$/i,
  visits: /^(?:url )?(?:clicks|klicks|clics|sessions|views|pageviews)$/i,
  alternates: /^alternates$/,
} as const;

export type Meaning = keyof typeof MEANINGS;

const NO_AMOUNT = /status|code\b|\bid\b|port\b|year|date|depth|position|rank|ctr|rate\b|ratio\b|av(?:era)?g|\bper\b|%/i;

export const mayMean = (name: string, meaning: Meaning): boolean => MEANINGS[meaning].test(name);

/** A crawl has both `Status Code` and `Status`, which is in words. */
export const means = (field: Field, meaning: Meaning): boolean =>
  mayMean(field.traits.name ?? '', meaning) && ((meaning !== 'status' && meaning !== 'visits') || field.type === 'number');

function* valuesBesideUrls({ values }: StoredField): Generator<string> {
  for (let id = 0; id < values.size; id++) if (values.scope(id) !== BESIDE_NO_URL) yield values.text(id);
}

/** A column that is called exactly as one of the URL's own fields is, such as `host`, is `host (column)`. */
export const idOfColumn = (name: string): string =>
  URL_FIELDS.some(({ id }) => id === name) || name === 'duplicates' || name === 'position' || name === 'robots' ? `${name} (column)` : name;

export function sourceField(stored: StoredField, decimalMark: DecimalMark | undefined): Field {
  const { name } = stored.field;
  const traits = {
    id: idOfColumn(name),
    name,
    title: stored.field.type ? name.replace(/^[a-z]+$/, (word) => word[0].toUpperCase() + word.slice(1)) : name,
    isProminent: (['status', 'bot', 'day', 'indexability', 'visits'] as const).some((meaning) => mayMean(name, meaning)),
    isAmount: !NO_AMOUNT.test(name),
    typing: () => typeColumn(stored.field, { [Symbol.iterator]: () => valuesBesideUrls(stored) }, decimalMark),
    label: (text: string) => text || (mayMean(name, 'bot') ? '(no bot)' : ''),
  };
  return new Field(traits, 'source', storedColumn(stored));
}
