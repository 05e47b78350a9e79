// Fields as people name them: in any letter case, and with or without spaces and hyphens.
import { UserError } from '../../user-error';
import type { Audit } from '../audit';
import { meaningsFor } from '../sections';
import { idOfColumn, mayMean, type Meaning } from './source-fields';
import { URL_FIELDS } from './url-fields';

export const URL_FIELD_IDS: readonly string[] = URL_FIELDS.filter(({ isHidden }) => !isHidden).map(({ id }) => id);

const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const bareName = (typed: string): string => folded(typed).replace(/\(column\)$/, '');

/**
 * The id that `typed` names. One of the URL's own fields comes before a column that differs only in case,
 * but with a single file `source` can only mean a column.
 */
export function fieldNamed(audit: Audit, typed: string, others: readonly string[] = []): string {
  const columns = audit.fieldNames.map(idOfColumn);
  const joined = audit.joins.flatMap(({ name, other }) => ['rows', ...other.fieldNames].map((field) => `${name}.${field}`));
  const ids = [...new Set([...URL_FIELD_IDS, ...others, ...columns, ...joined, ...audit.addedFields.map(({ id }) => id)])];
  const column = audit.fieldNames.find((name) => folded(name) === bareName(typed));
  if (column && audit.sources.length === 1 && folded(typed) === 'source') return idOfColumn(column);
  const id =
    ids.find((id) => id === typed) ??
    ids.find((id) => id.toLowerCase() === typed.toLowerCase()) ??
    ids.find((id) => folded(id) === folded(typed)) ??
    (column && idOfColumn(column));
  if (id) return id;
  const isUrlColumn = audit.sources.some(
    ({ kind, columns, column }) => kind === 'table' && folded(columns[column] ?? '') === folded(typed),
  );
  if (isUrlColumn) return 'url';
  throw new UserError(`There is no field called ${typed}. The fields are: ${ids.join(', ')}.`);
}

export interface FieldUse {
  /** As typed. */
  readonly names: readonly string[];
  readonly topics: readonly string[];
}

/** Which of a source's fields must be read. `prefix` is the name that it is joined under. */
export function fieldsWantedFor({ names, topics }: FieldUse, prefix?: string): (name: string) => boolean {
  const typed = new Set(names.map(bareName));
  const meanings: Meaning[] = ['status', 'alternates', ...meaningsFor(topics)];
  return (name) =>
    prefix
      ? typed.has(folded(`${prefix}.${name}`)) || mayMean(name, 'status')
      : typed.has(folded(name)) || meanings.some((meaning) => mayMean(name, meaning));
}
