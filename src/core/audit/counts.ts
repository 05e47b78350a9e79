// The numbers of a view. Each follows the selection's filter, and comes with the condition that, added to it, leaves just the rows counted.
import type { Job } from '../text/job';
import { LIMITS } from '../limits';
import { RULES } from '../rules';
import { classOf, type ParameterClass } from '../url/parameter-classes';
import type { Level } from '../vocabulary/levels';
import { percentDecode } from '../url/percent';
import { type Facet, tally } from './facets/facet';
import { PLAIN_GROUPS } from './facets/group-column';
import type { Condition, FacetName, FacetReference, ValueReference } from '../vocabulary/audit-filter';
import { shorten } from './masking';
import type { Selection } from './selection';
import { sequence } from './store/numbers';
import { inSlices, keep, Slice } from './store/slices';
import { sortByNumber } from './store/sorting';

export interface Count {
  /** Masked and shortened. It keeps its control characters: pass it through `visible`. */
  readonly label: string;
  readonly count: number;
  readonly condition: Condition;
}

export interface Page {
  readonly offset?: number;
  /** `LIMITS.pageRows` if unset. */
  readonly limit?: number;
}

/** The most common first. */
export interface Ranking<Item> {
  readonly items: Item[];
  /** How many there are on all pages. */
  readonly distinct: number;
}

export interface GroupCount extends Count {
  readonly name: string;
  /** Set for a rule. */
  readonly level?: Level;
}

export interface ParameterCount extends Count {
  readonly class: ParameterClass | undefined;
  readonly distinctValues: number;
  readonly topValues: Count[];
  /** For `countBy`, to list every value. */
  readonly values: FacetReference;
}

export interface PathCount extends Count {
  /** How many different queries the path has. */
  readonly variants: number;
}

const LABELS: Partial<Record<FacetName, (text: string) => string>> = {
  host: (host) => host || '(no host)',
  domain: (domain) => domain || '(no host)',
  scheme: (scheme) => scheme || '(none)',
  fileType: (type) => type || '(none)',
  section: percentDecode,
  route: percentDecode,
  parameterPath: (path) => path || '/',
};

export function countOf(facet: Facet, reference: FacetReference, id: number, count: number): Count {
  const text = facet.text(id);
  const masked = facet.masked(id);
  const value: ValueReference = masked === text && text.length <= LIMITS.rowText ? text : id;
  return { label: shorten(LABELS[reference.facet]?.(masked) ?? masked) || '(empty)', count, condition: { ...reference, value } };
}

/** Makes an item of each id on the page, ranked by its count. Those below `least` are left out. */
export function* rank<Item>(counts: Uint32Array, page: Page, least: number, itemOf: (id: number) => Item): Job<Ranking<Item>> {
  const { offset = 0, limit = LIMITS.pageRows } = page;
  const ids = yield* keep(sequence(counts.length), (id) => counts[id] >= least);
  const shown = (yield* sortByNumber(ids, (id) => counts[id], true)).subarray(offset, offset + limit);
  const items: Item[] = [];
  yield* inSlices(shown.length, Slice.Heavy / 16, (from, to) => {
    for (let index = from; index < to; index++) items.push(itemOf(shown[index]));
  });
  return { items, distinct: ids.length };
}

/** Also the empty ones, less the rules that are off. They overlap, but `internal`, `external` and `unreadable` add up to all rows. */
export function* countGroups({ audit, rows }: Selection): Job<GroupCount[]> {
  const { table, sides, facets } = audit;
  yield* table.fill([facets.hosts, facets.groups], rows);
  const bySide = yield* tally(table, sides, rows);
  const byGroup = yield* tally(table, facets.groups, rows);
  const [internal, external] = ['internal', 'external'].map((side) => bySide[sides.idOf(side)] ?? 0);
  const group = (name: string, label: string, count = byGroup[facets.groups.idOf(name)] ?? 0): GroupCount => ({
    name,
    label,
    count,
    condition: { facet: 'group', value: name },
  });
  return [
    group('internal', 'Internal', internal),
    group('external', 'External', external),
    ...PLAIN_GROUPS.map(({ name, title }) => group(name, title)),
    group('unreadable', 'Unreadable', rows.length - internal - external),
    ...RULES.map((rule) => ({ ...group(rule.id, rule.title), level: facets.linter.levelOf(rule) })).filter(({ level }) => level !== 'off'),
  ];
}

/** The values of a facet. For the children of `/blog`, select that section and count `{ facet: 'section', of: 2 }`. */
export function* countBy(
  { audit, rows, searcher }: Pick<Selection, 'audit' | 'rows' | 'searcher'>,
  reference: FacetReference,
  page: Page = {},
): Job<Ranking<Count>> {
  const facet = audit.facet(reference, searcher);
  const counts = yield* tally(audit.table, facet, rows);
  return yield* rank(counts, page, 1, (id) => countOf(facet, reference, id, counts[id]));
}

export function* countParameters({ audit, rows }: Selection, page: Page = {}): Job<Ranking<ParameterCount>> {
  const { table, facets } = audit;
  const keys = facets.parameters.keys();
  const values = facets.parameters.values();
  const byKey = yield* tally(table, keys, rows);
  const byValue = yield* tally(table, values, rows);
  const shown = yield* rank(byKey, page, 1, (id) => ({ id, distinct: 0, top: [] as number[] }));
  const shownById = new Map(shown.items.map((item) => [item.id, item]));
  yield* inSlices(byValue.length, Slice.Light, (from, to) => {
    for (let id = from; id < to; id++) {
      const item = byValue[id] > 0 && shownById.get(facets.parameters.keyOf(id));
      if (!item) continue;
      item.distinct++;
      const place = item.top.findLastIndex((other) => byValue[other] >= byValue[id]) + 1;
      if (place < LIMITS.topValues) item.top = item.top.toSpliced(place, 0, id).slice(0, LIMITS.topValues);
    }
  });
  const items: ParameterCount[] = [];
  for (const { id, distinct, top } of shown.items) {
    const key = countOf(keys, { facet: 'parameter' }, id, byKey[id]);
    const reference = { facet: 'parameterValue', of: key.condition.value } as const;
    const topValues = top.map((value) => countOf(values, reference, value, byValue[value]));
    items.push({ ...key, class: classOf(keys.text(id), facets.settings), distinctValues: distinct, topValues, values: reference });
    if (items.length % 20 === 0) yield items.length / shown.items.length;
  }
  return { items, distinct: shown.distinct };
}

/** The paths that parameters multiply, those with the most different queries first. */
export function* countMultipliedPaths({ audit, rows }: Selection, page: Page = {}): Job<Ranking<PathCount>> {
  const { table, facets } = audit;
  const { parameterPaths: paths, queries } = facets;
  const counts = yield* tally(table, paths, rows);
  const contested = yield* keep(rows, (row) => paths.idAt(row) >= 0 && counts[paths.idAt(row)] > 1);
  const byQuery = yield* tally(table, queries, contested);
  const variants = new Uint32Array(counts.length);
  yield* inSlices(byQuery.length, Slice.Light, (from, to) => {
    for (let id = from; id < to; id++) if (byQuery[id] > 0) variants[paths.idAt(queries.firstRow(id))]++;
  });
  return yield* rank(variants, page, 2, (id) => ({
    ...countOf(paths, { facet: 'parameterPath' }, id, counts[id]),
    variants: variants[id],
  }));
}
