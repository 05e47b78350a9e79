import { clip } from '../inspect/details/clip';
import { LIMITS } from '../limits';
import type { MaskedAnswer } from './traced-text';
import type { ReaderReport } from './types';

export type ReaderRow = readonly [name: string, value: Pick<MaskedAnswer, 'shown'>];

/** A reader with a row for each of `items`, as far as a view has room. */
export function listing<Item>(name: string, items: readonly Item[], rowOf: (item: Item) => ReaderRow): ReaderReport {
  const fields = items
    .slice(0, LIMITS.detailRows)
    .map(rowOf)
    .map(([key, value]) => ({ name: clip(key), value: clip(value.shown) }));
  const omitted = items.length - fields.length;
  return { name, fields: omitted > 0 ? [...fields, { name: '…', value: `${omitted} more` }] : fields };
}

export const answering = (name: string, answers: Readonly<Record<string, MaskedAnswer>>): ReaderReport =>
  listing(name, Object.entries(answers), (row) => row);

export const throwing = (name: string, error: string): ReaderReport => ({ name, error, fields: [] });
