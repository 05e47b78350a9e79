import type { Audience } from '../secrets';
import type { Job } from '../text/job';
import { valuesOf } from './columns/column';
import type { Field } from './fields/field';
import { rounded } from './ranking';
import type { RowSet } from './row-set';

/** A URL can match a million requests. */
const LISTED_VALUES = 10;

/** Gives one text for each of `rows`: its values, or their sum if they are joined amounts. Exact if there is no audience. */
export function* cellsOf(field: Field, rows: RowSet, audience?: Audience): Job<(row: number) => string> {
  const { column } = field;
  yield* rows.fill(column);
  const sums = field.origin === 'joined' && field.isAmount ? (yield* field.weights(rows)).byCode : undefined;
  const textOf = (id: number): string => (audience ? column.shown(id, audience) : column.values.text(id));
  return (row) => {
    const code = column.codes.byRow.get(row);
    const ids = valuesOf(column, code).filter((id) => column.values.byteLength(id) > 0);
    if (sums && ids.length > 0 && (ids.length > 1 || sums[code] !== (field.numbers()[ids[0]] || 0))) return String(rounded(sums[code]));
    const more = ids.length > LISTED_VALUES ? [`and ${ids.length - LISTED_VALUES} more`] : [];
    return [...ids.slice(0, LISTED_VALUES).map(textOf), ...more].join(' | ');
  };
}
