import type { Job } from '../text/job';
import { type Count, countOf, type Page, rank, type Ranking } from './counts';
import type { Difference } from '../vocabulary/page-aspects';
import { differ } from './differences';
import { tally } from './facets/facet';
import { LIMITS } from '../limits';
import { shownText } from './masking';
import type { Selection } from './selection';
import { keep } from './store/slices';

export interface Spelling {
  /** Masked and shortened. */
  readonly text: string;
  /** The first row that is written so. */
  readonly row: number;
  readonly count: number;
  /** From the cluster's first spelling. */
  readonly differences: Difference[];
}

/** The rows of one page. Its label is its first spelling. */
export interface Cluster extends Count {
  /** The first `LIMITS.clusterSpellings`. */
  readonly spellings: Spelling[];
  readonly distinctSpellings: number;
  /** Of the spellings shown. Empty when one URL is only repeated. */
  readonly differences: Difference[];
}

/** "`urls` URLs are `pages` pages." The items are the pages that have several rows. */
export interface Duplicates extends Ranking<Cluster> {
  readonly urls: number;
  /** Its rows are `{ facet: 'duplicates', value: 'first' }`. */
  readonly pages: number;
  /** The URLs in clusters: `{ facet: 'duplicates', value: 'repeated' }`. */
  readonly repeated: number;
}

export function* findDuplicates({ audit, rows }: Selection, page: Page = {}): Job<Duplicates> {
  const { table, pages, facets } = audit;
  const { spellings } = facets;
  const differences = differ(audit.options.page, facets.settings);
  const counts = yield* tally(table, pages, rows);
  const totals = { urls: 0, pages: 0, repeated: 0 };
  for (let id = 0; id < counts.length; id++) {
    totals.urls += counts[id];
    if (counts[id] > 0) totals.pages++;
    if (counts[id] > 1) totals.repeated += counts[id];
  }

  const shown = yield* rank(counts, page, 2, (id) => ({ id, distinct: 0, firstRows: [] as number[] }));
  const shownById = new Map(shown.items.map((item) => [item.id, item]));
  const members = yield* keep(rows, (row) => counts[pages.idAt(row)] > 1 && shownById.has(pages.idAt(row)));
  const bySpelling = yield* tally(table, spellings, members);
  const isMet = new Uint8Array(bySpelling.length);
  yield* table.each(members, (row) => {
    const cluster = shownById.get(pages.idAt(row));
    if (!cluster || isMet[spellings.idAt(row)]) return;
    isMet[spellings.idAt(row)] = 1;
    if (cluster.distinct++ < LIMITS.clusterSpellings) cluster.firstRows.push(row);
  });

  const items: Cluster[] = [];
  for (const { id, distinct, firstRows } of shown.items) {
    const first = table.url(firstRows[0]);
    const list = firstRows.map((row) => {
      return { text: shownText(table, row), row, count: bySpelling[spellings.idAt(row)], differences: differences(first, table.url(row)) };
    });
    items.push({
      ...countOf(pages, { facet: 'page' }, id, counts[id]),
      label: list[0].text,
      spellings: list,
      distinctSpellings: distinct,
      differences: [...new Set(list.flatMap((spelling) => spelling.differences))],
    });
    if (items.length % 10 === 0) yield items.length / shown.items.length;
  }
  return { ...totals, items, distinct: shown.distinct };
}
