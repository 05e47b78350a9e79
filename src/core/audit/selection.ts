import type { Job } from '../text/job';
import type { Audit } from './audit';
import { firstValues, rowsWith, tally } from './facets/facet';
import type { Condition, Filter, Sort } from '../vocabulary/audit-filter';
import { depthOf } from './path-shape';
import type { Searcher } from './search';
import { inSlices, keep, Slice } from './store/slices';
import { packUnits, rankTexts, sortByNumber } from './store/sorting';

/** The rows that pass a filter. Every count, page of rows and export is made from one. */
export interface Selection {
  readonly audit: Audit;
  readonly filter: Filter;
  /** URLs and unreadable entries. */
  readonly size: number;
  /** The names of the search's capture groups. */
  readonly captures: readonly string[];
  /** URLs too long for the search's pattern to try. Tell the user if there are any. */
  readonly unsearched: number;
  /** In the order of the files. */
  readonly rows: Uint32Array;
  /** The same rows, sorted. */
  readonly order: Uint32Array;
  readonly searcher: Searcher | undefined;
}

function* duplicateRows(audit: Audit, rows: Uint32Array, which: 'repeated' | 'first', not: boolean): Job<Uint32Array> {
  const { pages, table } = audit;
  const counts = yield* tally(table, pages, rows);
  return yield* keep(rows, (row) => {
    const page = pages.idAt(row);
    const passes = page >= 0 && counts[page] > (which === 'first' ? 0 : 1);
    if (passes && which === 'first') counts[page] = 0;
    return passes !== not;
  });
}

export function* narrow(audit: Audit, rows: Uint32Array, condition: Condition, searcher?: Searcher): Job<Uint32Array> {
  const { table } = audit;
  const { value, not = false } = condition;
  if (condition.facet === 'duplicates') return yield* duplicateRows(audit, rows, condition.value, not);
  if (condition.facet === 'group' && value === 'unreadable') return yield* keep(rows, (row) => table.isUrl(row) === not);
  if (condition.facet === 'group' && (value === 'internal' || value === 'external'))
    return yield* rowsWith(table, audit.sides, rows, value, not);
  const of = condition.facet === 'section' && typeof value === 'string' ? depthOf(value) : condition.of;
  return yield* rowsWith(table, audit.facet({ facet: condition.facet, of }, searcher), rows, value, not);
}

/** Throws a `UserError` for a search that is not valid. */
export function* select(audit: Audit, filter: Filter = {}): Job<Selection> {
  const searcher = filter.search?.text ? audit.searcher(filter.search) : undefined;
  let rows = searcher ? yield* searcher.rows() : audit.table.rows;
  for (const condition of filter.conditions ?? []) rows = yield* narrow(audit, rows, condition, searcher);
  return {
    audit,
    filter,
    size: rows.length,
    captures: searcher?.groups ?? [],
    unsearched: searcher?.unsearched ?? 0,
    rows,
    order: rows,
    searcher,
  };
}

/** Lengths above this tie, which bounds the counting sort. */
const LONGEST = 2 ** 22;

const sortable = (text: string): string => (/^\d+$/.test(text) ? text.padStart(20, '0') : text);

function* sortKeys({ audit, rows, searcher }: Selection, { by, of }: Sort): Job<(row: number) => number> {
  const { table, facets } = audit;
  switch (by) {
    case 'position':
      return (row) => row;
    case 'length':
      return (row) => Math.min(table.length(row), LONGEST);
    case 'url': {
      const ranks = yield* audit.urlRanks();
      return (row) => ranks[row];
    }
    case 'findings':
      yield* table.fill([facets.groups], rows, facets.groups.weight);
      return (row) => facets.groups.rulesAt(row).length;
    case 'parameters':
      yield* table.fill([facets.parameters], rows);
      return (row) => facets.parameters.countAt(row);
    default: {
      const facet = audit.facet({ facet: by, of }, searcher);
      const counts = yield* tally(table, facet, rows);
      const texts: string[] = [];
      yield* inSlices(counts.length, Math.ceil(Slice.Heavy / (facet.weight ?? 1)), (from, to) => {
        for (let id = from; id < to; id++) texts.push(counts[id] > 0 ? sortable(facet.text(id)) : '');
      });
      const ranks = yield* rankTexts(texts.length, (id, offset) => packUnits(texts[id], offset, texts[id].length));
      const valueAt = yield* firstValues(table, facet, rows);
      return (row) => (valueAt(row) === 0 ? 0 : ranks[valueAt(row) - 1] + 1);
    }
  }
}

export function* sorted(selection: Selection, sort: Sort): Job<Selection> {
  const { rows } = selection;
  if (sort.by === 'position' && !sort.descending) return { ...selection, order: rows };
  return { ...selection, order: yield* sortByNumber(rows, yield* sortKeys(selection, sort), sort.descending ?? false) };
}
