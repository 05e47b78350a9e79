import { isIgnoredLine } from '../../document/ignore';
import type { LocatedUrl } from '../../document/located-url';
import { RULES } from '../../rules';
import type { Linter } from '../../rules/linter';
import type { ParsedUrl } from '../../url/parsed-url';
import { isWellFormed } from '../../url/sameness';
import { type Batch, Column } from '../store/column';
import type { Table } from '../store/table';
import type { Facet } from './facet';

/** The groups that a URL's own text decides, whatever the settings. */
export const PLAIN_GROUPS: readonly { readonly name: string; readonly title: string }[] = [
  { name: 'http', title: 'HTTP' },
  { name: 'parameters', title: 'With parameters' },
  { name: 'fragment', title: 'With a fragment' },
  { name: 'invalid', title: 'Invalid' },
];

/** A bit for each of `PLAIN_GROUPS`. A lone `?` or `#` is neither a parameter nor a fragment. */
const plainGroupsOf = (url: ParsedUrl): number =>
  (url.scheme === 'http' ? 1 : 0) |
  (url.queryEnd > url.pathEnd + 1 ? 2 : 0) |
  (url.end > url.queryEnd + 1 ? 4 : 0) |
  (isWellFormed(url) ? 0 : 8);

const NAMES = [...PLAIN_GROUPS.map(({ name }) => name), ...RULES.map(({ id }) => id)];

/** The plain groups and the broken rules of each URL. URLs share few combinations of them, and a cell is the number of one. */
export class GroupColumn extends Column implements Facet {
  readonly column = this;
  readonly weight = 2;
  /** By cell, the ids of its groups and the indexes of its rules. The first cells are the combinations of plain groups. */
  private readonly combinations: { readonly ids: readonly number[]; readonly rules: readonly number[] }[] = [{ ids: [], rules: [] }];
  /** From a cell and one more rule to the cell that has both. */
  private readonly steps = new Map<number, number>();

  constructor(
    private readonly table: Table,
    private readonly linter: Linter,
  ) {
    super();
    for (let bits = 0; bits < 2 ** PLAIN_GROUPS.length; bits++) {
      this.combinations.push({ ids: [...PLAIN_GROUPS.keys()].filter((id) => bits & (1 << id)), rules: [] });
    }
  }

  /** Indexes in `RULES`, loudest first. */
  rulesAt(row: number): readonly number[] {
    return this.combinations[this.cells.get(row)].rules;
  }

  size(): number {
    return NAMES.length;
  }

  forEachValue(cell: number, visit: (id: number) => void): void {
    for (const id of this.combinations[cell].ids) visit(id);
  }

  idOf(text: string): number {
    return NAMES.indexOf(text);
  }

  text(id: number): string {
    return NAMES[id];
  }

  masked(id: number): string {
    return NAMES[id];
  }

  /** Whether its file or line is. */
  isIgnored(row: number, { found }: LocatedUrl): boolean {
    const file = this.table.file(row);
    return file.isIgnored || (file.hasIgnoreComment && isIgnoredLine(file.text, found));
  }

  protected cellsOf({ rows, urls }: Batch): number[] {
    const cells = urls.map(({ url }) => plainGroupsOf(url) + 1);
    this.linter.forEachBrokenRule(urls, (place, ruleIndex) => {
      if (!this.isIgnored(rows[place], urls[place])) cells[place] = this.withRule(cells[place], ruleIndex);
    });
    return cells;
  }

  private withRule(cell: number, ruleIndex: number): number {
    const step = cell * RULES.length + ruleIndex;
    let next = this.steps.get(step);
    if (next === undefined) {
      const { ids, rules } = this.combinations[cell];
      next = this.combinations.push({ ids: [...ids, PLAIN_GROUPS.length + ruleIndex], rules: [...rules, ruleIndex] }) - 1;
      this.steps.set(step, next);
    }
    return next;
  }
}
