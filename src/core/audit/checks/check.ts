import type { Job } from '../../text/job';
import type { Audit } from '../audit';
import type { Group } from '../groups';
import type { RowSet } from '../row-set';

/** A group that no single URL decides: it takes other rows, or another file, into account. */
export interface Check extends Group {
  /** What the audit would need for it, if it lacks that. */
  readonly lacking?: (audit: Audit) => string | undefined;
}

/** A check that is silent, as a rule is, where the user ignores a file, a host or a line. */
export const finding = (check: Check & Required<Pick<Check, 'level' | 'explanation' | 'advice'>>): Check => ({
  ...check,
  *narrow(audit, rows): Job<RowSet> {
    const { table, checker, settings } = audit;
    const isHostIgnored = (entry: number): boolean => settings.ignoreHosts.length > 0 && checker.ignoresHost(table.entries.url(entry));
    return (yield* check.narrow(audit, rows)).keepEntries((entry) => table.entries.ignored(entry) !== 'all' && !isHostIgnored(entry));
  },
});
