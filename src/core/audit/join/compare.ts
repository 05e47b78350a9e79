import type { Job } from '../../text/job';
import type { PageOptions } from '../../url/sameness';
import type { Audit } from '../audit';
import { firstValue } from '../columns/column';
import { differ } from '../differences';
import { parseSite } from '../site';
import { keep } from '../store/numbers';
import { each } from '../store/slices';
import { AuditComparison } from './comparison';
import { type Link, Matching } from './matching';

/** One side of a comparison: its distinct URLs, and what they find on the other side. */
class ComparedAudit {
  /** By entry, 1 once it stands in a match. */
  readonly isPlaced: Uint8Array;
  /** One for each distinct URL, in the order of the files. */
  entries: Uint32Array;
  /** By entry, its first row + 1. */
  private readonly firstRows: Uint32Array;

  constructor(
    private readonly audit: Audit,
    readonly matching: Matching,
  ) {
    const { table, everyRow } = audit;
    const { entries } = table;
    this.firstRows = new Uint32Array(entries.size);
    this.isPlaced = new Uint8Array(entries.size);
    for (const row of everyRow.rows) this.firstRows[table.entryAt(row)] ||= row + 1;
    this.entries = entries.distinctUrls(everyRow.entries);
  }

  rowOf(entry: number): number {
    return this.firstRows[entry] - 1;
  }

  /** Leaves out the URLs of other sites, and gives their number. */
  *keepOwnSite(): Job<number> {
    const { audit, entries } = this;
    const isOnSite = new Uint8Array(this.isPlaced.length);
    yield* each(entries, (entry) => (isOnSite[entry] = Number(this.matching.isOnSite(audit, audit.table.entries.url(entry)))));
    this.entries = keep(entries, (entry) => isOnSite[entry] === 1);
    return entries.length - this.entries.length;
  }

  /** Gives the other side's entry for one of ours, or -1. Of a page's spellings, one that is not yet placed is the better partner. */
  partnersIn(other: ComparedAudit, isExact: boolean): (entry: number) => number {
    const bySet = new Map<Link, Uint32Array>();
    for (const link of this.matching.links.filter((link) => link.isExact === isExact)) {
      const partners = new Uint32Array(link.sets.values.size);
      for (const isPlaced of [0, 1]) {
        for (const entry of other.entries) {
          const set = other.isPlaced[entry] === isPlaced ? firstValue(link.sets, entry) : -1;
          if (set >= 0) partners[set] ||= entry + 1;
        }
      }
      bySet.set(link, partners);
    }
    return (entry) => {
      let partner = 0;
      this.matching.forEachMatch(entry, (link, set) => (partner ||= bySet.get(link)?.[set] ?? 0));
      return partner - 1;
    };
  }
}

/** On the matching of a join. Repeats within one side count once, and unreadable entries not at all. */
export function* compare(auditA: Audit, auditB: Audit, options: PageOptions = auditA.options.page): Job<AuditComparison> {
  const comparison = new AuditComparison(auditA, auditB, options);
  const site = parseSite(auditA.options.site);
  const a = new ComparedAudit(auditA, new Matching(auditA, auditB, options, site));
  const b = new ComparedAudit(auditB, new Matching(auditB, auditA, options, site));
  if (options.host) comparison.leftOut = (yield* a.keepOwnSite()) + (yield* b.keepOwnSite());
  const differences = differ(options, auditA.settings);
  const add = (entryA: number, entryB: number, isExact: boolean): void => {
    if (entryA < 0) return comparison.add('onlyB', -1, b.rowOf(entryB));
    if (entryB < 0) return comparison.add('onlyA', a.rowOf(entryA), -1);
    b.isPlaced[entryB] = 1;
    const differing = isExact ? [] : differences(auditA.table.entries.url(entryA), auditB.table.entries.url(entryB));
    comparison.add(isExact ? 'both' : 'respelled', a.rowOf(entryA), b.rowOf(entryB), differing);
  };

  yield* a.matching.fill(a.entries);
  const twinInB = a.partnersIn(b, true);
  for (const entry of a.entries) if (twinInB(entry) >= 0) b.isPlaced[twinInB(entry)] = 1;
  const partnerInB = a.partnersIn(b, false);
  yield* each(a.entries, (entry) => (twinInB(entry) >= 0 ? add(entry, twinInB(entry), true) : add(entry, partnerInB(entry), false)), 4);

  const rest = keep(b.entries, (entry) => b.isPlaced[entry] === 0);
  yield* b.matching.fill(rest);
  const [twinInA, partnerInA] = [true, false].map((isExact) => b.partnersIn(a, isExact));
  yield* each(rest, (entry) => (twinInA(entry) >= 0 ? add(twinInA(entry), entry, true) : add(partnerInA(entry), entry, false)), 4);
  return comparison;
}
