// Groups overlap, but `internal`, `external` and `unreadable` add up to all rows.
import { NO_RULES } from '../document/ignore-comment';
import { RULES } from '../rules';
import type { Job } from '../text/job';
import { UserError } from '../user-error';
import type { Level } from '../vocabulary/levels';
import type { GroupCount } from './answers';
import type { Audit } from './audit';
import { CHECKS } from './checks';
import type { Column } from './columns/column';
import { PLAIN_GROUPS } from './columns/rule-column';
import { figuresAt, figuresOf } from './ranking';
import type { RowSet, Tally } from './row-set';
import type { Selection } from './selection';

export interface Group {
  readonly id: string;
  readonly title: string;
  /** Set for a finding, as is `explanation`. */
  readonly level?: Level;
  readonly explanation?: string;
  readonly advice?: string;
  /** Set if its rows are those that have its id as a value there. All groups of one column are counted in one pass. */
  readonly column?: (audit: Audit) => Column;
  narrow(audit: Audit, rows: RowSet): Job<RowSet>;
}

const ofColumn = (traits: Omit<Group, 'narrow' | 'column'>, columnOf: (audit: Audit) => Column): Group => ({
  ...traits,
  column: columnOf,
  *narrow(audit, rows) {
    const column = columnOf(audit);
    yield* rows.fill(column);
    const wanted = column.values.find(traits.id);
    return rows.having(column, (id) => id === wanted);
  },
});

const sides = (audit: Audit): Column => audit.field({ field: 'group' }).column;
const rules = (audit: Audit): Column => audit.rules;

const UNREADABLE: Group = {
  id: 'unreadable',
  title: 'Unreadable',
  *narrow({ table, unreadable }, rows) {
    yield 0;
    return unreadable === 0 ? rows.none() : rows.keepEntries((entry) => !table.entries.isUrl(entry));
  },
};

const ALWAYS: readonly Group[] = [
  ofColumn({ id: 'internal', title: 'Internal' }, sides),
  ofColumn({ id: 'external', title: 'External' }, sides),
  ...PLAIN_GROUPS.map((group) => ofColumn(group, rules)),
  UNREADABLE,
];

/** Of any audit. */
export const GROUP_IDS: readonly string[] = [...ALWAYS, ...CHECKS, ...RULES].map(({ id }) => id);

/** With the rules that are off, which have no rows. */
function allGroups(audit: Audit): Group[] {
  const linter = audit.checker.linterWithout(NO_RULES);
  return [
    ...ALWAYS,
    ...CHECKS.filter((check) => !check.lacking?.(audit)),
    ...RULES.map((rule) =>
      ofColumn({ id: rule.id, title: rule.title, level: linter.levelOf(rule), explanation: rule.explanation, advice: rule.advice }, rules),
    ),
  ];
}

export function groupNamed(audit: Audit, id: string): Group {
  const group = allGroups(audit).find((group) => group.id === id);
  if (group) return group;
  const lacking = CHECKS.find((check) => check.id === id)?.lacking?.(audit);
  throw new UserError(lacking ? `The group ${id} needs ${lacking}.` : `There is no group called ${id}.`);
}

/** Also the empty ones, less the rules that are off. */
export function* countGroups({ audit, rows }: Selection): Job<GroupCount[]> {
  yield* audit.parse([audit.hosts, audit.rules, audit.parameters.all], rows);
  const tallies = new Map<Column, Tally>();
  for (const column of [sides(audit), audit.rules]) tallies.set(column, yield* rows.tally(column));
  const counts: GroupCount[] = [];
  for (const group of allGroups(audit).filter(({ level }) => level !== 'off')) {
    const { id, title, level } = group;
    const column = group.column?.(audit);
    const tally = column && tallies.get(column);
    const figures = tally ? figuresAt(tally, column.values.find(id)) : figuresOf(yield* group.narrow(audit, rows));
    counts.push({ name: id, label: title, level, ...figures, condition: { field: 'group', value: id } });
  }
  return counts;
}
