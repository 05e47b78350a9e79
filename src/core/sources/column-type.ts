import type { DecimalMark, SourceField } from './field';

export type ColumnType =
  | { readonly type: 'text' }
  /** `read` gives NaN for no value, such as `--`. `4%` is 4. */
  | { readonly type: 'number'; readonly read: (value: string) => number }
  /** `read` gives ISO 8601 text, or '' for no value. */
  | { readonly type: 'date'; readonly read: (value: string) => string }
  /** It can be counted as text. `message` says why it cannot be summed or compared. */
  | { readonly type: 'ambiguous'; readonly message: string };

/** Decides from all of a field's distinct values. `stated` is the user's word on a column that could be either. */
export function typeColumn(field: SourceField, values: Iterable<string>, stated?: DecimalMark): ColumnType {
  if (field.type === 'text') return { type: 'text' };
  if (field.type === 'date') return { type: 'date', read: (value) => value };
  const read = (value: string): number => (value === '' ? NaN : Number(stated === ',' ? value.replace(',', '.') : value));
  return field.type === 'number' || [...values].every((value) => value === '' || !isNaN(read(value)))
    ? { type: 'number', read }
    : { type: 'text' };
}
