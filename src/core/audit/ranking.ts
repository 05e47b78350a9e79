import { LIMITS } from '../limits';
import type { Audience } from '../secrets';
import type { Job } from '../text/job';
import { truncated } from '../text/words';
import type { FieldReference } from '../vocabulary/audit-query';
import type { Count, Ranking } from './answers';
import type { Field } from './fields/field';
import type { RowSet, Tally } from './row-set';
import { firstOf } from './store/sorting';

export const shorten = (text: string): string => truncated(text, LIMITS.rowText);

/** Without the dust of adding binary fractions. */
export const rounded = (sum: number | undefined): number | undefined =>
  sum === undefined || Number.isInteger(sum) ? sum : Number(sum.toPrecision(12));

/** The numbers of a `Count`. */
export const figuresAt = ({ counts, sums }: Tally, id: number): Pick<Count, 'count' | 'sum'> => ({
  count: counts[id] ?? 0,
  ...(sums && { sum: rounded(sums[id] ?? 0) }),
});

export const figuresOf = ({ size, weights, sum }: RowSet): Pick<Count, 'count' | 'sum'> => ({
  count: size,
  ...(weights && { sum: rounded(sum) }),
});

export function labelOf({ column, traits }: Field, id: number, audience: Audience): string {
  const shown = column.shown(id, audience);
  return shorten(traits.label?.(shown) ?? shown) || '(empty)';
}

export const countOf = (field: Field, reference: FieldReference, tally: Tally, id: number, audience: Audience): Count => ({
  label: labelOf(field, id, audience),
  ...figuresAt(tally, id),
  condition: { ...reference, value: field.column.values.text(id) },
});

export const largestFirst =
  ({ counts, sums }: Tally) =>
  (a: number, b: number): number =>
    (sums ? sums[b] - sums[a] : 0) || counts[b] - counts[a];

/** Makes an item of each of the first ids. */
export function* rank<Item>(
  ids: Uint32Array,
  limit: number,
  compare: (a: number, b: number) => number,
  itemOf: (id: number) => Item,
): Job<Ranking<Item>> {
  const first = firstOf(ids, limit, compare);
  const items: Item[] = [];
  for (const id of first) if (items.push(itemOf(id)) % 128 === 0) yield items.length / first.length;
  return { items, distinct: ids.length };
}
