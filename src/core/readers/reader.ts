import { clip } from '../inspect/details/clip';
import { LIMITS } from '../limits';
import type { Answer } from './source';
import type { Reader } from './types';

export type ReaderRow = readonly [name: string, value: Pick<Answer, 'shown'>];

/** A reader with a row for each of `items`, as far as a view has room. */
export function listing<Item>(name: string, items: readonly Item[], rowOf: (item: Item) => ReaderRow): Reader {
  const fields = items
    .slice(0, LIMITS.detailRows)
    .map(rowOf)
    .map(([key, value]) => ({ name: clip(key), value: clip(value.shown) }));
  const omitted = items.length - fields.length;
  return { name, fields: omitted > 0 ? [...fields, { name: '…', value: `${omitted} more` }] : fields };
}

export const answering = (name: string, answers: Readonly<Record<string, Answer>>): Reader =>
  listing(name, Object.entries(answers), (row) => row);

export const throwing = (name: string, error: string): Reader => ({ name, error, fields: [] });
