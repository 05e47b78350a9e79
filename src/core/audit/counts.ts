// The numbers of a view. Each follows the selection's filter and weight.
import { LIMITS } from '../limits';
import type { Job } from '../text/job';
import { classOf } from '../url/parameter-classes';
import type { FieldReference } from '../vocabulary/audit-query';
import type { Count, ParameterCount, PathCount, Ranking } from './answers';
import { firstValue } from './columns/column';
import { countOf, largestFirst, rank } from './ranking';
import { presentIn } from './row-set';
import { fieldOf, levelOfSection, sectionsAt, type Selection } from './selection';
import { ranksOf } from './sort';
import { keep } from './store/numbers';
import { firstOf } from './store/sorting';

/** Within one section, its children are counted, if it has any. */
function* sectionsToCount({ audit, filter, rows }: Selection): Job<FieldReference> {
  const chosen = (filter.conditions ?? []).filter(({ field, op = '=', not }) => field === 'section' && op === '=' && !not);
  const level = Math.max(0, ...chosen.map((condition) => levelOfSection(audit, condition)));
  const hasChildren = level > 0 && presentIn(yield* rows.tally(audit.field(sectionsAt(level + 1)).column)).length > 0;
  return sectionsAt(hasChildren ? level + 1 : level);
}

/** The values of a field, the largest first. */
export function* countBy(selection: Selection, asked: FieldReference, limit: number = LIMITS.pageRows): Job<Ranking<Count>> {
  const reference = asked.field === 'section' && asked.of === undefined ? yield* sectionsToCount(selection) : asked;
  const field = fieldOf(selection, reference);
  const tally = yield* selection.rows.tally(field.column);
  return yield* rank(presentIn(tally), limit, largestFirst(tally), (id) => countOf(field, reference, tally, id, selection.audience));
}

/** The values of a field in their own order, less those that are none. */
export function* countInOrder(selection: Selection, reference: FieldReference, limit: number): Job<Ranking<Count>> {
  const field = fieldOf(selection, reference);
  const { values } = field.column;
  const tally = yield* selection.rows.tally(field.column);
  const keys = field.type === 'number' ? field.numbers() : yield* ranksOf(values);
  const ids = keep(presentIn(tally), (id) => values.byteLength(id) > 0 && !Number.isNaN(keys[id]));
  return yield* rank(
    ids,
    limit,
    (a, b) => keys[a] - keys[b],
    (id) => countOf(field, reference, tally, id, selection.audience),
  );
}

/** The lowest and the highest value of a number or a date, as bounds of a condition. */
export function* rangeOf(selection: Selection, id: string): Job<{ least: string; most: string } | undefined> {
  const field = fieldOf(selection, { field: id });
  if (field.type === 'text') return undefined;
  const column = field.type === 'number' ? field.column : field.ordered;
  const present = presentIn(yield* selection.rows.tally(column));
  const keys = field.type === 'number' ? field.numbers() : yield* ranksOf(column.values);
  const ids = keep(present, (id) => !Number.isNaN(keys[id]));
  if (ids.length === 0) return undefined;
  const [least, most] = [1, -1]
    .map((sign) => firstOf(ids, 1, (a, b) => sign * (keys[a] - keys[b]))[0])
    .map((id) => (field.type === 'number' ? String(keys[id]) : column.values.text(id)));
  return { least, most };
}

export function* countParameters({ audit, rows, audience }: Selection, limit: number = LIMITS.pageRows): Job<Ranking<ParameterCount>> {
  const { parameters } = audit;
  const keys = audit.field({ field: 'parameter' });
  const byKey = yield* rows.tally(parameters.keys);
  const byValue = yield* rows.tally(parameters.all);
  const shown = yield* rank(presentIn(byKey), limit, largestFirst(byKey), (id) => ({ id, values: [] as number[] }));
  const shownById = new Map(shown.items.map((item) => [item.id, item]));
  for (const id of presentIn(byValue)) shownById.get(parameters.keyOf(id))?.values.push(id);
  const items: ParameterCount[] = [];
  for (const { id, values } of shown.items) {
    const key = countOf(keys, { field: 'parameter' }, byKey, id, audience);
    const reference = { field: 'parameterValue', of: key.condition.value };
    const top = firstOf(Uint32Array.from(values), LIMITS.topValues, largestFirst(byValue));
    const topValues = top.map((value) => countOf(audit.field(reference), reference, byValue, value, audience));
    items.push({ ...key, class: classOf(reference.of, audit.settings), distinctValues: values.length, topValues, values: reference });
    if (items.length % 20 === 0) yield items.length / shown.items.length;
  }
  return { items, distinct: shown.distinct };
}

/** The paths that parameters multiply, those with the most different queries first. */
export function* countMultipliedPaths({ audit, rows, audience }: Selection, limit: number = LIMITS.pageRows): Job<Ranking<PathCount>> {
  const reference = { field: 'parameterPath' };
  const paths = audit.field(reference);
  const queries = audit.field({ field: 'parameterVariant' }).column;
  const tally = yield* rows.tally(paths.column);
  const contested = rows.having(paths.column, (id) => tally.counts[id] > 1);
  const variants = new Uint32Array(tally.counts.length);
  yield* contested.fill(queries);
  const isMet = new Uint8Array(queries.values.size);
  for (const entry of contested.entries) {
    const query = firstValue(queries, entry);
    if (isMet[query] === 0) variants[firstValue(paths.column, entry)]++;
    isMet[query] = 1;
  }
  return yield* rank(
    keep(presentIn(tally), (id) => variants[id] > 1),
    limit,
    tally.sums ? largestFirst(tally) : (a, b) => variants[b] - variants[a],
    (id) => ({ ...countOf(paths, reference, tally, id, audience), variants: variants[id] }),
  );
}
