import type { Audience } from '../secrets';
import type { Job } from '../text/job';
import { UserError } from '../user-error';
import type { Condition, FieldReference, Filter, Search } from '../vocabulary/audit-query';
import type { Audit } from './audit';
import { rowsMeeting, testFor } from './conditions';
import { duplicateRows } from './duplicates';
import type { Field } from './fields/field';
import { depthOf } from './fields/path-shape';
import { groupNamed } from './groups';
import { rounded } from './ranking';
import type { RowSet } from './row-set';
import { Searcher } from './search';

export interface SelectOptions {
  /** The id of a number field, which every count then adds up and is ranked by. */
  readonly weight?: string;
  /** Who sees the labels and texts. `screen` if unset. */
  readonly audience?: Audience;
}

/** The rows that pass a filter. Every count, page of rows and export is made from one. */
export interface Selection {
  readonly audit: Audit;
  readonly filter: Filter;
  readonly weight: string | undefined;
  readonly audience: Audience;
  /** URLs and unreadable entries. */
  readonly size: number;
  readonly urls: number;
  /** Of the weight. */
  readonly sum: number | undefined;
  /** The names of the search's capture groups. */
  readonly captures: readonly string[];
  /** URLs too long for the search's pattern to try. Tell the user if there are any. */
  readonly unsearched: number;
  readonly rows: RowSet;
  /** The same rows, sorted. */
  readonly order: Uint32Array;
  readonly searcher: Searcher | undefined;
}

type Scope = Pick<Selection, 'audit' | 'searcher'>;

const searcherFor = (audit: Audit, search: Search | undefined): Searcher | undefined =>
  search?.text ? audit.remember('searcher', search, () => new Searcher(audit.table, search)) : undefined;

/** The fields that a search adds. */
export const captureIdsOf = (audit: Audit, search: Search | undefined): string[] =>
  searcherFor(audit, search)?.fields.map(({ id }) => id) ?? [];

/** One of the audit's, or a capture group. Throws a `UserError` if there is none. */
export const fieldOf = ({ audit, searcher }: Scope, reference: FieldReference): Field =>
  searcher?.fields.find(({ id }) => id === reference.field) ?? audit.field(reference);

/** A section's level is that of its value. */
export function levelOfSection(audit: Audit, { value, isTyped }: Condition): number {
  return depthOf(isTyped ? (audit.field({ field: 'section' }).traits.typed?.(value) ?? value) : value);
}

export const sectionsAt = (level: number): FieldReference => ({ field: 'section', of: level > 1 ? String(level) : undefined });

const fieldAskedBy = (scope: Scope, condition: Condition): Field =>
  fieldOf(scope, condition.field === 'section' ? sectionsAt(levelOfSection(scope.audit, condition)) : condition);

export function* narrow(scope: Scope, rows: RowSet, condition: Condition): Job<RowSet> {
  const { audit } = scope;
  const meeting = yield* condition.field === 'duplicates'
    ? duplicateRows(audit, rows, condition)
    : condition.field === 'group'
      ? groupNamed(audit, condition.value).narrow(audit, rows)
      : rowsMeeting(rows, fieldAskedBy(scope, condition), condition);
  return condition.not ? rows.without(meeting) : meeting;
}

/** Why a condition cannot be used on this audit, as when its column is gone. */
export function faultOf(audit: Audit, condition: Condition, search?: Search): string | undefined {
  try {
    if (condition.field === 'group') groupNamed(audit, condition.value);
    else if (condition.field !== 'duplicates') testFor(fieldAskedBy({ audit, searcher: searcherFor(audit, search) }, condition), condition);
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

export const urlsAmong = ({ table, unreadable }: Audit, rows: RowSet): RowSet =>
  unreadable === 0 ? rows : rows.keepEntries((entry) => table.entries.isUrl(entry));

/** Throws a `UserError` for a search, a condition or a weight that does not fit the audit. */
export function* select(audit: Audit, filter: Filter = {}, { weight, audience = 'screen' }: SelectOptions = {}): Job<Selection> {
  const searcher = searcherFor(audit, filter.search);
  const scope = { audit, searcher };
  const { found, unsearched } = searcher ? yield* searcher.narrow(audit.everyRow) : { found: audit.everyRow, unsearched: 0 };
  let rows = found;
  for (const condition of filter.conditions ?? []) rows = yield* narrow(scope, rows, condition);
  if (weight !== undefined) rows = rows.weighed(yield* fieldOf(scope, { field: weight }).weights(rows));
  const { size } = rows;
  const sum = weight === undefined ? undefined : rounded(rows.sum);
  const captures = searcher?.groups ?? [];
  return { ...scope, filter, weight, audience, size, urls: urlsAmong(audit, rows).size, sum, captures, unsearched, rows, order: rows.rows };
}
