import type { PageOptions } from '../../url/sameness';
import { type Outcome, OUTCOMES } from '../../vocabulary/audit-formats';
import { type PageDifference, DIFFERENCES } from '../../vocabulary/page-aspects';
import type { RowPlace } from '../answers';
import type { Audit } from '../audit';
import { placeOf, shownText } from '../rows';
import { keep, Numbers, sequence } from '../store/numbers';

export interface ComparisonFilter {
  readonly outcome?: Outcome;
  readonly difference?: PageDifference;
}

/** A URL, or the two spellings of a page, by their rows. */
export interface Match {
  readonly outcome: Outcome;
  readonly a: number | undefined;
  readonly b: number | undefined;
  readonly differences: PageDifference[];
}

export interface ComparedUrl extends RowPlace {
  readonly row: number;
  /** Masked and shortened. */
  readonly text: string;
}

export interface ComparisonRow {
  readonly outcome: Outcome;
  readonly a: ComparedUrl | undefined;
  readonly b: ComparedUrl | undefined;
  readonly differences: PageDifference[];
}

const DIFFERENCE_NAMES = Object.keys(DIFFERENCES) as PageDifference[];
const bitOf = (difference: PageDifference): number => 1 << DIFFERENCE_NAMES.indexOf(difference);

/** A list of matches in which each distinct URL of either side stands, at its first row. `compare` makes one. */
export class AuditComparison {
  readonly counts: Record<Outcome, number> = { both: 0, respelled: 0, onlyA: 0, onlyB: 0 };
  /** Among the respelled. A match can have several. */
  readonly differences: Partial<Record<PageDifference, number>> = {};
  /** Distinct URLs on other sites, which take no part where hosts are ignored. */
  leftOut = 0;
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

  add(outcome: Outcome, rowA: number, rowB: number, differences: readonly PageDifference[] = []): void {
    const index = this.size++;
    this.counts[outcome]++;
    this.outcomes.set(index, OUTCOMES.indexOf(outcome));
    this.rowsA.set(index, rowA + 1);
    this.rowsB.set(index, rowB + 1);
    for (const difference of differences) {
      this.differences[difference] = (this.differences[difference] ?? 0) + 1;
      this.differenceBits.set(index, this.differenceBits.get(index) | bitOf(difference));
    }
  }

  /** The numbers of the matches that pass. */
  select({ outcome, difference }: ComparisonFilter = {}): Uint32Array {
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
      row === undefined ? undefined : { ...placeOf(audit, row), row, text: shownText(audit.table, row, 'screen') };
    return Array.from(selected.subarray(offset, offset + count), (index) => {
      const match = this.match(index);
      return { ...match, a: show(this.a, match.a), b: show(this.b, match.b) };
    });
  }
}
