import { LIMITS } from '../limits';
import type { Job } from '../text/job';
import { parseLoose } from '../url/loose';
import { pageKey } from '../url/sameness';
import type { Condition } from '../vocabulary/audit-query';
import type { Cluster, Duplicates, Spelling } from './answers';
import type { Audit } from './audit';
import { differ } from './differences';
import type { Field } from './fields/field';
import { figuresAt, largestFirst, rank } from './ranking';
import { presentIn, type RowSet } from './row-set';
import { shownText } from './rows';
import type { Selection } from './selection';

const isRedirect = (status: number): boolean => status >= 300 && status < 400 && status !== 304;

/** The source's own status, or else a joined one. That of a request says nothing about its referrer. */
function statusOf(audit: Audit): Field | undefined {
  return audit.sources.every(({ isLikeliestColumn }) => isLikeliestColumn) ? audit.anyFieldFor('status') : undefined;
}

/** The rows with a status that passes. None if the sources give no status. */
export function* withStatus(audit: Audit, rows: RowSet, passes: (status: number) => boolean): Job<RowSet> {
  const field = statusOf(audit);
  if (!field) return rows.none();
  yield* rows.fill(field.column);
  const numbers = field.numbers();
  return rows.having(field.column, (id) => passes(numbers[id]));
}

/** A joined URL can have several statuses, and then it redirects only if all say so. */
function* withoutRedirects(audit: Audit, rows: RowSet): Job<RowSet> {
  const redirecting = yield* withStatus(audit, rows, isRedirect);
  return rows.without(redirecting.without(yield* withStatus(audit, redirecting, (status) => !isRedirect(status))));
}

/** The rows of the pages that have several. A spelling that redirects is no duplicate, nor is a request that is made again. */
function* repeatedRows(audit: Audit, all: RowSet, onlyRespelled = false): Job<RowSet> {
  const { pages, sources } = audit;
  yield* all.fill(pages);
  const rows = yield* withoutRedirects(audit, all);
  const countsOnce = onlyRespelled || sources.some(({ kind }) => kind === 'log' || kind === 'har');
  const sizes = countsOnce ? new Uint32Array(pages.values.size) : (yield* rows.tally(pages)).counts;
  if (countsOnce) for (const entry of rows.entries) if (pages.idAt(entry) >= 0) sizes[pages.idAt(entry)]++;
  return rows.keepEntries((entry) => pages.idAt(entry) >= 0 && sizes[pages.idAt(entry)] > 1);
}

/** One row of each page: the first that answers 200, else the first that does not redirect, else the first. */
function* firstRows(audit: Audit, rows: RowSet): Job<RowSet> {
  const { pages, table } = audit;
  yield* rows.fill(pages);
  const pageAt = (row: number): number => pages.idAt(table.entryAt(row));
  const chosen = new Uint32Array(pages.values.size);
  const preferred = [yield* withStatus(audit, rows, (status) => status === 200), yield* withoutRedirects(audit, rows), rows];
  for (const candidates of preferred) for (const row of candidates.rows) if (pageAt(row) >= 0) chosen[pageAt(row)] ||= row + 1;
  return rows.keep((row) => pageAt(row) >= 0 && chosen[pageAt(row)] === row + 1);
}

/** For a condition on `duplicates`. With `of`, only those of the page that this URL is, under today's options. */
export function* duplicateRows(audit: Audit, all: RowSet, { value, of }: Condition): Job<RowSet> {
  const rows = yield* value === 'first' ? firstRows(audit, all) : repeatedRows(audit, all, value === 'respelled');
  if (of === undefined) return rows;
  const { pages, table, options, settings } = audit;
  const known = table.entries.find(of);
  const page = pages.values.find(pageKey(known < 0 ? parseLoose(of) : table.entries.url(known), options.page, settings));
  return rows.keepEntries((entry) => pages.idAt(entry) === page);
}

/** By page, its spellings in order of their first rows. */
function spellingsOf(
  { table, pages }: Audit,
  rows: RowSet,
  shown: readonly number[],
): Map<number, Map<number, { row: number; count: number }>> {
  const byPage = new Map(shown.map((page) => [page, new Map<number, { row: number; count: number }>()]));
  const { counts } = rows.byCode(table.byEntry);
  const isMet = new Uint8Array(table.entries.size);
  for (const row of rows.keepEntries((entry) => byPage.has(pages.idAt(entry))).rows) {
    const entry = table.entryAt(row);
    if (isMet[entry]) continue;
    isMet[entry] = 1;
    const spellings = byPage.get(pages.idAt(entry));
    const spelling = table.entries.spellingOf(entry);
    const known = spellings?.get(spelling) ?? { row, count: 0 };
    spellings?.set(spelling, { row: known.row, count: known.count + counts[entry] });
  }
  return byPage;
}

export function* countPages({ audit, rows }: Selection): Job<number> {
  return presentIn(yield* rows.tally(audit.pages)).length;
}

export function* findDuplicates(selection: Selection, limit: number = LIMITS.pageRows): Job<Duplicates> {
  const { audit, audience } = selection;
  const { table } = audit;
  const differences = differ(audit.options.page, audit.settings);
  const repeated = yield* repeatedRows(audit, selection.rows);
  const tally = yield* repeated.tally(audit.pages);
  const shown = yield* rank(presentIn(tally), limit, largestFirst(tally), (page) => page);
  const items: Cluster[] = [];
  for (const [page, byEntry] of spellingsOf(audit, repeated, shown.items)) {
    const listed = [...byEntry].slice(0, LIMITS.clusterSpellings);
    const first = table.entries.url(listed[0][0]);
    const spellings = listed.map(([entry, { row, count }]): Spelling => {
      return { text: shownText(table, row, audience), row, count, differences: differences(first, table.entries.url(entry)) };
    });
    items.push({
      label: spellings[0].text,
      ...figuresAt(tally, page),
      condition: { field: 'duplicates', value: 'repeated', of: first.input },
      spellings,
      distinctSpellings: byEntry.size,
      differences: [...new Set(spellings.flatMap((spelling) => spelling.differences))],
    });
    if (items.length % 10 === 0) yield items.length / shown.items.length;
  }
  return { urls: selection.urls, pages: yield* countPages(selection), repeated: repeated.size, items, distinct: shown.distinct };
}
