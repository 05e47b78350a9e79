// Several threads run the rules on one audit. Each takes the next stretch of URLs until none is left.
import { Checker } from '../../document/checker';
import type { Settings } from '../../settings';
import { finish } from '../../text/job';
import { type FoundRules, RuleColumn } from '../columns/rule-column';
import type { Selection } from '../selection';
import { Entries, type PackedEntries } from '../store/entries';
import { allocate, sharedCopy } from '../store/memory';
import { Table } from '../store/table';

const STRETCH = 4096;

export interface RuleWork {
  readonly entries: PackedEntries;
  readonly settings: Settings;
  readonly wanted: Uint32Array;
  /** Holds how many of `wanted` have been taken. */
  readonly taken: Int32Array;
}

/** Only after `shareMemory` does a thread see what the others have taken. */
export const ruleWorkFor = ({ audit, rows }: Selection): RuleWork => ({
  entries: audit.table.entries.pack(),
  settings: audit.settings,
  wanted: sharedCopy(rows.entries),
  taken: new Int32Array(allocate(Int32Array.BYTES_PER_ELEMENT)),
});

/** Gives the stretches that it took. */
export function takeRuleWork(rules: RuleColumn, { wanted, taken }: RuleWork): Uint32Array[] {
  const stretches: Uint32Array[] = [];
  for (let from; (from = Atomics.add(taken, 0, STRETCH)) < wanted.length;) {
    const stretch = wanted.subarray(from, from + STRETCH);
    finish(rules.fill(stretch));
    stretches.push(stretch);
  }
  return stretches;
}

/** For another thread than the audit's, which then gives the answer to `audit.rules.adopt`. */
export function doRuleWork(work: RuleWork): FoundRules {
  const rules = new RuleColumn(new Table(Entries.unpack(work.entries)), new Checker(work.settings));
  return rules.found(takeRuleWork(rules, work));
}
