import { sectionBy } from '../sections';
import type { Selection } from '../selection';
import { type Chunks, draining } from './chunks';
import { BYTE_ORDER_MARK, csvLine } from './csv';

/** Every value of a field with its count, as CSV. Its labels are masked, as a summary's are. */
export function* exportCounts(selection: Selection, field: string): Chunks {
  const { weight } = selection;
  const { items } = yield* draining(sectionBy(selection, field, Infinity));
  yield BYTE_ORDER_MARK + csvLine([field, 'count', ...(weight === undefined ? [] : [weight])]);
  yield items.map(({ label, count, sum }) => csvLine([label, count, ...(sum === undefined ? [] : [sum])])).join('');
  return { rows: items.length, withSecrets: 0, leftOut: 0 };
}
