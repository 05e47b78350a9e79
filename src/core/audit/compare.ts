import type { Job } from '../text/job';
import type { Audit } from './audit';
import { type Difference, DIFFERENCES } from '../vocabulary/page-aspects';
import { differ } from './differences';
import { shownText } from './masking';
import type { PageOptions } from '../url/sameness';
import { type Place, placeOf } from './rows';
import { Numbers, sequence } from './store/numbers';
import { keep } from './store/slices';

/** `both`: written alike in A and B. `respelled`: the other side has the page, but only written another way. */
export const OUTCOMES = ['both', 'respelled', 'onlyA', 'onlyB'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface ComparisonFilter {
  readonly outcome?: Outcome;
  readonly difference?: Difference;
}

/** A URL, or the two spellings of a page, by their rows. */
export interface Match {
  readonly outcome: Outcome;
  readonly a: number | undefined;
  readonly b: number | undefined;
  readonly differences: Difference[];
}

export interface ComparedUrl extends Place {
  readonly row: number;
  /** Masked and shortened. */
  readonly text: string;
}

export interface ComparisonRow {
  readonly outcome: Outcome;
  readonly a: ComparedUrl | undefined;
  readonly b: ComparedUrl | undefined;
  readonly differences: Difference[];
}

const DIFFERENCE_NAMES = Object.keys(DIFFERENCES) as Difference[];
const bitOf = (difference: Difference): number => 1 << DIFFERENCE_NAMES.indexOf(difference);

/** A list of matches in which each distinct URL of either side stands, at its first row. `compare` makes one. */
export class Comparison {
  readonly counts: Record<Outcome, number> = { both: 0, respelled: 0, onlyA: 0, onlyB: 0 };
  /** Among the respelled. A match can have several. */
  readonly differences: Partial<Record<Difference, number>> = {};
  private size = 0;
  private readonly outcomes = new Numbers();
  /** The row + 1, or 0. */
  private readonly rowsA = new Numbers();
  private readonly rowsB = new Numbers();
  private readonly differenceBits = new Numbers();

  constructor(
    readonly a: Audit,
    readonly b: Audit,
    readonly options: PageOptions,
  ) {}

  /** Whether nothing matched because the sites differ, so that the `host` option is worth suggesting. */
  get suggestsIgnoringHost(): boolean {
    const { a, b, counts } = this;
    return !this.options.host && counts.both + counts.respelled === 0 && a.total > 0 && b.total > 0 && a.site !== b.site;
  }

  add(outcome: Outcome, rowA: number, rowB: number, differences: readonly Difference[] = []): void {
    const index = this.size++;
    this.counts[outcome]++;
    this.outcomes.set(index, OUTCOMES.indexOf(outcome));
    this.rowsA.set(index, rowA + 1);
    this.rowsB.set(index, rowB + 1);
    for (const difference of differences) {
      this.differences[difference] = (this.differences[difference] ?? 0) + 1;
      this.differenceBits.add(index, bitOf(difference));
    }
  }

  /** The numbers of the matches that pass. */
  select({ outcome, difference }: ComparisonFilter = {}): Job<Uint32Array> {
    const bit = difference ? bitOf(difference) : 0;
    return keep(sequence(this.size), (index) => {
      return (!outcome || OUTCOMES[this.outcomes.get(index)] === outcome) && (this.differenceBits.get(index) & bit) === bit;
    });
  }

  match(index: number): Match {
    const [a, b] = [this.rowsA, this.rowsB].map((rows) => (rows.get(index) > 0 ? rows.get(index) - 1 : undefined));
    const bits = this.differenceBits.get(index);
    return { outcome: OUTCOMES[this.outcomes.get(index)], a, b, differences: DIFFERENCE_NAMES.filter((_, place) => bits & (1 << place)) };
  }

  /** A screenful of what `select` gave. */
  readRows(selected: Uint32Array, offset: number, count: number): ComparisonRow[] {
    const show = (audit: Audit, row: number | undefined): ComparedUrl | undefined =>
      row === undefined ? undefined : { ...placeOf(audit, row), row, text: shownText(audit.table, row) };
    return Array.from(selected.subarray(offset, offset + count), (index) => {
      const match = this.match(index);
      return { ...match, a: show(this.a, match.a), b: show(this.b, match.b) };
    });
  }
}

/** The first row of each distinct URL. */
function* distinctRows({ table, facets: { spellings } }: Audit): Job<Uint32Array> {
  const isMet = new Uint8Array(spellings.size());
  return yield* keep(table.rows, (row) => {
    const id = spellings.idAt(row);
    if (id < 0 || isMet[id]) return false;
    isMet[id] = 1;
    return true;
  });
}

/** Repeats within one side count once, and unreadable entries not at all. */
export function* compare(a: Audit, b: Audit, options: PageOptions = a.options.page): Job<Comparison> {
  const comparison = new Comparison(a, b, options);
  const differences = differ(options, a.facets.settings);
  const pages = a.facets.pages(options);
  const { spellings } = a.facets;
  yield* a.table.fill([spellings, pages], a.table.rows);
  yield* b.table.fill([b.facets.spellings], b.table.rows);

  // By A's spellings and pages, a row of B + 1. For a page, a spelling that A lacks is the better partner.
  const twins = new Uint32Array(spellings.size());
  const partners = new Uint32Array(pages.size());
  const anyPartners = new Uint32Array(pages.size());
  // By row of B, for those with no twin: A's page + 1.
  const pagesOfB = new Uint32Array(b.table.size);
  const isMatched = new Uint8Array(b.table.size);
  const rowsB = yield* distinctRows(b);
  yield* b.table.each(
    rowsB,
    (row) => {
      const spelling = spellings.idOf(b.table.text(row));
      const page = spelling >= 0 ? pages.idAt(spellings.firstRow(spelling)) : pages.idFor(b.table.url(row));
      if (page < 0) return;
      anyPartners[page] ||= row + 1;
      pagesOfB[row] = page + 1;
      if (spelling >= 0) twins[spelling] = row + 1;
      else partners[page] ||= row + 1;
    },
    3,
  );

  const respelled = (rowA: number, rowB: number): void =>
    comparison.add('respelled', rowA, rowB, differences(a.table.url(rowA), b.table.url(rowB)));
  yield* a.table.each(
    yield* distinctRows(a),
    (row) => {
      const twin = twins[spellings.idAt(row)];
      const rowB = (twin || partners[pages.idAt(row)] || anyPartners[pages.idAt(row)]) - 1;
      if (rowB < 0) comparison.add('onlyA', row, -1);
      else if (twin) comparison.add('both', row, rowB);
      else respelled(row, rowB);
      if (rowB >= 0) isMatched[rowB] = 1;
    },
    8,
  );
  yield* b.table.each(
    rowsB,
    (row) => {
      if (isMatched[row]) return;
      if (pagesOfB[row] > 0) respelled(pages.firstRow(pagesOfB[row] - 1), row);
      else comparison.add('onlyB', -1, row);
    },
    8,
  );
  return comparison;
}
