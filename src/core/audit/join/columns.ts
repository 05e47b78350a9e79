import type { Audience } from '../../secrets';
import type { Job } from '../../text/job';
import { type Column, firstValue } from '../columns/column';
import { Dictionary } from '../store/dictionary';
import { keep, NumberLists, Numbers } from '../store/numbers';
import { sortByNumber } from '../store/sorting';
import type { Codes } from '../store/table';
import type { Join } from './join';
import type { Link } from './matching';

/** How many rows each URL matches. */
export class MatchCountColumn implements Column {
  readonly codes: Codes;
  readonly values = new Dictionary();
  /** By entry, the id + 1. */
  private readonly ids = new Numbers();

  constructor(private readonly join: Join) {
    this.codes = join.audit.table.byEntry;
  }

  *fill(entries: Uint32Array): Job<void> {
    const lacking = keep(entries, (entry) => this.ids.get(entry) === 0 && this.join.audit.table.entries.isUrl(entry));
    if (lacking.length === 0) return;
    const counts = yield* this.join.addUp(lacking);
    for (const entry of lacking) this.ids.set(entry, this.values.addText(String(counts[entry])) + 1);
  }

  forEachValue(entry: number, visit: (id: number) => void): void {
    if (this.ids.get(entry) > 0) visit(this.ids.get(entry) - 1);
  }

  shown(id: number): string {
    return this.values.text(id);
  }
}

/** The values of all the matched rows, in one of the other source's columns. */
export class JoinedColumn implements Column {
  readonly codes: Codes;
  readonly values: Dictionary;
  private readonly bySet = new Map<Link, NumberLists>();

  constructor(
    private readonly join: Join,
    private readonly theirs: Column,
  ) {
    this.codes = join.audit.table.byEntry;
    this.values = theirs.values;
  }

  *fill(entries: Uint32Array): Job<void> {
    const { matching, other } = this.join;
    yield* matching.fill(entries);
    for (const link of matching.links) {
      if (this.bySet.has(link)) continue;
      yield* other.everyRow.fill(link.sets);
      this.bySet.set(link, this.gather(link));
    }
  }

  forEachValue(entry: number, visit: (id: number) => void): void {
    this.join.matching.forEachMatch(entry, (link, set) => this.bySet.get(link)?.forEach(set, visit));
  }

  shown(id: number, audience: Audience): string {
    return this.theirs.shown(id, audience);
  }

  /** By set, its distinct values. */
  private gather({ sets }: Link): NumberLists {
    const { theirs } = this;
    const { table, everyRow } = this.join.other;
    const setsByEntry = new Int32Array(table.entries.size);
    for (const entry of everyRow.entries) setsByEntry[entry] = firstValue(sets, entry);
    const lists = new NumberLists();
    const lastSets = new Uint32Array(theirs.values.size);
    for (const row of sortByNumber(everyRow.rows, (row) => setsByEntry[table.entryAt(row)] + 1, sets.values.size)) {
      const id = firstValue(theirs, theirs.codes.byRow.get(row));
      const set = setsByEntry[table.entryAt(row)];
      if (id < 0 || set < 0 || lastSets[id] === set + 1) continue;
      lastSets[id] = set + 1;
      lists.add(set, id);
    }
    return lists;
  }
}
