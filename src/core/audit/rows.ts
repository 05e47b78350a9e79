import { NO_RULES } from '../document/ignore-comment';
import { RULES } from '../rules';
import { type Audience, masked } from '../secrets';
import type { Job } from '../text/job';
import type { ParsedUrl } from '../url/parsed-url';
import type { AuditRow, BrokenRule, RowPlace } from './answers';
import type { Audit } from './audit';
import { cellsOf } from './cells';
import { shorten } from './ranking';
import { RowSet } from './row-set';
import { fieldOf, type Selection } from './selection';
import { hostOf, isInternal } from './site';
import type { Table } from './store/table';

export const placeOf = ({ table }: Audit, row: number): RowPlace => ({
  source: table.sources.get(row),
  line: table.lines.get(row) + 1,
  column: table.characters.get(row) + 1,
  length: table.lengths.get(row),
});

/** An unreadable entry, such as `user:password@host`, can hold a secret too. */
export const holderAt = (table: Table, row: number): ParsedUrl | string =>
  table.isUrl(row) ? table.entries.url(table.entryAt(row)) : table.textAt(row);

export const shownText = (table: Table, row: number, audience: Audience): string => shorten(masked(holderAt(table, row), audience));

/** Of an entry whose rules are filled. */
export function brokenRules({ rules, checker }: Audit, entry: number): BrokenRule[] {
  const linter = checker.linterWithout(NO_RULES);
  return rules.rulesAt(entry).map((index) => ({ id: RULES[index].id, title: RULES[index].title, level: linter.levelOf(RULES[index]) }));
}

/** A screenful, in the selection's order, with the values of some fields. */
export function* readRows(selection: Selection, offset: number, count: number, fieldIds: readonly string[] = []): Job<AuditRow[]> {
  const { audit, audience } = selection;
  const { table, site, options } = audit;
  const order = selection.order.subarray(offset, offset + count);
  const rows = new RowSet(table, order.toSorted());
  yield* rows.fill(audit.rules);
  const cells: ((row: number) => string)[] = [];
  for (const id of fieldIds) cells.push(yield* cellsOf(fieldOf(selection, { field: id }), rows, audience));
  return Array.from(order, (row) => {
    const url = audit.subjectAt(row)?.url;
    const kind = table.entries.kind(table.entryAt(row));
    return {
      ...placeOf(audit, row),
      row,
      text: shownText(table, row, audience),
      group: !url ? 'unreadable' : isInternal(hostOf(url), site, options.includeSubdomains) ? 'internal' : 'external',
      cause: audit.causes[table.sources.get(row)].get(kind),
      findings: brokenRules(audit, table.entryAt(row)),
      values: cells.map((cellAt) => shorten(cellAt(row))),
    };
  });
}
