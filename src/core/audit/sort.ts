import type { Job } from '../text/job';
import type { Sort } from '../vocabulary/audit-query';
import type { Audit } from './audit';
import { type Column, firstValue } from './columns/column';
import type { Field } from './fields/field';
import type { RowSet } from './row-set';
import { fieldOf, type Selection } from './selection';
import type { Dictionary } from './store/dictionary';
import { keep, sequence } from './store/numbers';
import { rankNumbers, rankTexts, sortByNumber } from './store/sorting';

const textRanks = new WeakMap<Dictionary, Uint32Array>();

/** By id. They are kept, since a million URLs take most of a second. */
export function* ranksOf(values: Dictionary): Job<Uint32Array> {
  let ranks = textRanks.get(values);
  if (ranks?.length !== values.size) textRanks.set(values, (ranks = yield* rankTexts(values, sequence(values.size))));
  return ranks;
}

function* numberRanks(numbers: Float64Array): Job<(index: number) => number> {
  const ranks = yield* rankNumbers(
    numbers,
    keep(sequence(numbers.length), (index) => !Number.isNaN(numbers[index])),
  );
  return (index) => (index < 0 || Number.isNaN(numbers[index]) ? 0 : ranks[index] + 1);
}

/** By code, a number that sorts as its first value does. No value sorts lowest. */
function* keysOf(field: Field, column: Column, rows: RowSet): Job<(code: number) => number> {
  if (field.origin === 'joined' && field.isAmount) return yield* numberRanks((yield* field.weights(rows)).byCode);
  yield* rows.fill(column);
  if (field.type === 'number') {
    const rankOf = yield* numberRanks(field.numbers());
    return (code) => rankOf(firstValue(column, code));
  }
  const ranks = yield* ranksOf(column.values);
  return (code) => (ranks[firstValue(column, code)] ?? -1) + 1;
}

function* orderBy({ table }: Audit, rows: RowSet, field: Field, isDescending: boolean): Job<Uint32Array> {
  field.checkUnambiguous();
  const column = field.type === 'number' ? field.column : field.ordered;
  const keyOf = yield* keysOf(field, column, rows);
  const keys = new Uint32Array(column.codes.size);
  let highest = 0;
  for (const code of rows.byCode(column.codes).present) highest = Math.max(highest, (keys[code] = keyOf(code)));
  const codes = column.codes.byRow.view(table.rows);
  return sortByNumber(rows.rows, isDescending ? (row) => highest - keys[codes[row]] : (row) => keys[codes[row]], highest);
}

export function* sorted(selection: Selection, { field, descending = false }: Sort): Job<Selection> {
  const { audit, rows } = selection;
  if (field === 'position') return { ...selection, order: descending ? rows.rows.toReversed() : rows.rows };
  return { ...selection, order: yield* orderBy(audit, rows, fieldOf(selection, { field }), descending) };
}
