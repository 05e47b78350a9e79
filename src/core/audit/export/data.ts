// Exports that are exact: lists, CSV and JSON Lines.
import type { LocatedUrl } from '../../document/located-url';
import { hasSecrets } from '../masking';
import { narrow, type Selection } from '../selection';
import { type Chunks, draining } from './chunks';
import { BYTE_ORDER_MARK, csvLine } from './csv';
import { capturesOf, FIELDS, normalizedText, recordsOf } from './records';
import { SourceCells } from './source-cells';

/** Gets a slice of the rows, and for each its URL unless it is unreadable. */
type LinesOf = (rows: readonly number[], urls: readonly (LocatedUrl | undefined)[]) => string[];

function* writeRows({ audit: { table }, searcher }: Selection, rows: Uint32Array, linesOf: LinesOf): Chunks {
  const lines: string[] = [];
  let withSecrets = 0;
  const write = (slice: number[]): void => {
    const urls = slice.map((row) => table.located(row));
    lines.push(linesOf(slice, urls).join(''));
    withSecrets += slice.filter((row, place) => hasSecrets(table, row, urls[place])).length;
  };
  yield* draining(table.inSlices(rows, write, 6 + (searcher?.weight ?? 0)), lines);
  return { rows: rows.length, withSecrets, leftOut: 0 };
}

/** A line break in a quoted cell is no part of its URL, and would make two entries of one. */
export const listLine = (text: string): string => `${text.replace(/[\r\n]/g, '')}\n`;

/** Unreadable entries are listed only when there is nothing else, as in their own group's file. */
export function* exportList(selection: Selection, form: 'list' | 'normalized' | 'pages'): Chunks {
  const { audit, order } = selection;
  const urls = yield* draining(narrow(audit, order, { facet: 'group', value: 'unreadable', not: true }));
  if (urls.length === 0) return yield* writeRows(selection, order, (slice) => slice.map((row) => listLine(audit.table.text(row))));
  const rows = form === 'pages' ? yield* draining(narrow(audit, urls, { facet: 'duplicates', value: 'first' })) : urls;
  const exported = yield* writeRows(selection, rows, (slice, located) =>
    slice.map((row, place) =>
      listLine(located[place] && form === 'normalized' ? normalizedText(audit, row, located[place]) : audit.table.text(row)),
    ),
  );
  return { ...exported, leftOut: order.length - urls.length };
}

function* readSourceRows(selection: Selection): Generator<string, SourceCells, void> {
  const cells = new SourceCells(selection.audit);
  const { table } = selection.audit;
  if (cells.headers.length > 0) yield* draining(table.each(table.rows, (row) => cells.reach(row), 4));
  return cells;
}

export function* exportCsv(selection: Selection): Chunks {
  const sourceCells = yield* readSourceRows(selection);
  const own: string[] = [...FIELDS, ...selection.captures.map((name) => `capture ${name}`)];
  yield (
    BYTE_ORDER_MARK +
    csvLine([...own, ...sourceCells.headers.map((header) => (own.includes(header.toLowerCase()) ? `${header} (source)` : header))])
  );
  return yield* writeRows(selection, selection.order, (rows, urls) =>
    recordsOf(selection, rows, urls).map((record, place) => {
      const cells = FIELDS.map((field) => {
        const value = record[field] ?? '';
        return typeof value === 'object' ? value.join(' ') : typeof value === 'boolean' ? String(value) : value;
      });
      return csvLine([...cells, ...capturesOf(selection, urls[place]).map((capture) => capture ?? ''), ...sourceCells.read(rows[place])]);
    }),
  );
}

/** JSON leaves these as they are, but they can steer a terminal or end a line. */
const UNSAFE_IN_JSON = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const toJson = (value: unknown, indent?: number): string =>
  `${JSON.stringify(value, undefined, indent).replace(UNSAFE_IN_JSON, escapeUnit)}\n`;

export function* exportJsonLines(selection: Selection): Chunks {
  const sourceCells = yield* readSourceRows(selection);
  const named = <T>(names: readonly string[], values: () => readonly T[]): Record<string, T> | undefined =>
    names.length === 0 ? undefined : Object.fromEntries(values().map((value, index) => [names.at(index) ?? `Column ${index + 1}`, value]));
  const headers = sourceCells.headers.map((header, index, all) => (all.indexOf(header) === index ? header : `${header} (${index + 1})`));
  return yield* writeRows(selection, selection.order, (rows, urls) =>
    recordsOf(selection, rows, urls).map((record, place) => {
      const captures = named(selection.captures, () => capturesOf(selection, urls[place]));
      return toJson(Object.assign(record, { captures, cells: named(headers, () => sourceCells.read(rows[place])) }));
    }),
  );
}
