// Exports that are exact: lists, CSV and JSON Lines.
import { hasSecret } from '../../secrets';
import { narrow, type Selection, urlsAmong } from '../selection';
import type { EntrySubject } from '../store/entries';
import { keep } from '../store/numbers';
import { each } from '../store/slices';
import { type Chunks, draining } from './chunks';
import { BYTE_ORDER_MARK, csvLine } from './csv';
import { toJson } from './json';
import { capturesOf, type ExportedField, exportedFields, MEMBERS, normalizedText, recordOf } from './records';

type LineOf = (row: number, subject: EntrySubject | undefined) => string;

function* writeRows({ audit: { table } }: Selection, rows: Uint32Array, fields: readonly ExportedField[], lineOf: LineOf): Chunks {
  const lines: string[] = [];
  let withSecrets = 0;
  const write = (row: number): void => {
    const subject = table.isUrl(row) ? table.entries.subject(table.entryAt(row)) : undefined;
    lines.push(lineOf(row, subject));
    if (hasSecret(subject?.url ?? table.textAt(row)) || fields.some((field) => field.hasSecretAt(row))) withSecrets++;
  };
  yield* draining(each(rows, write), lines);
  return { rows: rows.length, withSecrets, leftOut: 0 };
}

/** A line break in a quoted cell is no part of its URL, and would make two entries of one. */
export const listLine = (text: string): string => `${text.replace(/[\r\n]/g, '')}\n`;

/** Unreadable entries are listed only when there is nothing else, as in their own group's file. */
export function* exportList(selection: Selection, form: 'list' | 'normalized' | 'pages'): Chunks {
  const { audit, order, size, urls } = selection;
  if (urls === 0) return yield* writeRows(selection, order, [], (row) => listLine(audit.textAt(row)));
  const { rows } =
    form === 'pages'
      ? yield* draining(narrow(selection, selection.rows, { field: 'duplicates', value: 'first' }))
      : urlsAmong(audit, selection.rows);
  const isListed = new Uint8Array(audit.table.rows);
  for (const row of rows) isListed[row] = 1;
  const listed = keep(order, (row) => isListed[row] === 1);
  const exported = yield* writeRows(selection, listed, [], (_, subject) =>
    listLine(subject && form === 'normalized' ? normalizedText(audit, subject) : (subject?.url.input ?? '')),
  );
  return { ...exported, leftOut: size - urls };
}

function* prepareRecords(selection: Selection): Generator<string, ExportedField[], void> {
  yield* draining(selection.rows.fill(selection.audit.rules));
  return yield* draining(exportedFields(selection));
}

const cellOf = (value: string | number | boolean | readonly string[] = ''): string | number =>
  typeof value === 'object' ? value.join(' ') : typeof value === 'boolean' ? String(value) : value;

export function* exportCsv(selection: Selection): Chunks {
  const fields = yield* prepareRecords(selection);
  const own: string[] = [...MEMBERS, ...selection.captures.map((name) => `capture ${name}`)];
  yield (
    BYTE_ORDER_MARK + csvLine([...own, ...fields.map(({ header }) => (own.includes(header.toLowerCase()) ? `${header} (source)` : header))])
  );
  return yield* writeRows(selection, selection.order, fields, (row, subject) => {
    const record = recordOf(selection.audit, row, subject);
    const captures = capturesOf(selection, subject).map((capture) => capture ?? '');
    return csvLine([...MEMBERS.map((member) => cellOf(record[member])), ...captures, ...fields.map((field) => field.textAt(row))]);
  });
}

export function* exportJsonLines(selection: Selection): Chunks {
  const fields = yield* prepareRecords(selection);
  const members = <Value>(pairs: [string, Value][]): Record<string, Value> | undefined =>
    pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  return yield* writeRows(selection, selection.order, fields, (row, subject) => {
    const captures = members(capturesOf(selection, subject).map((value, index) => [selection.captures[index], value]));
    const cells = members(fields.map((field) => [field.header, field.textAt(row)]));
    return toJson(Object.assign(recordOf(selection.audit, row, subject), { captures, cells }));
  });
}
