// A browser's HTTP archive: http://www.softwareishard.com/blog/har-12-spec/
import { HAR_ROOT } from '../../scan/formats/har';
import { RowKind } from '../batch';
import type { Chunk } from '../chunk';
import { isoDate } from '../dates';
import type { SourceField } from '../field';
import type { Format } from '../format';
import { JSON_ESCAPES, jsonValue, type Member } from '../json';
import { readItems } from '../json-items';
import type { Records } from '../records';

const ENTRY = 'log.entries';
/** The slots, by the member of an entry that each holds. */
const MEMBERS = [
  'request.url',
  'response.status',
  'request.method',
  'response.content.mimeType',
  'response.content.size',
  'startedDateTime',
  'time',
];
const SLOTS = new Map(MEMBERS.map((path, slot) => [`${ENTRY}.${path}`, slot]));
const URL_SLOT = 0;

/** -1 stands for unknown. */
const known = (written: string): string => (written.startsWith('-') ? '' : written);

const FIELDS: readonly SourceField[] = [
  { name: 'status', type: 'number', slot: 1, read: known },
  { name: 'method', type: 'text', slot: 2, read: (written) => written },
  { name: 'type', type: 'text', slot: 3, read: (written) => jsonValue(written).split(';')[0].trim().toLowerCase() },
  { name: 'size', type: 'number', slot: 4, read: known },
  { name: 'day', type: 'date', slot: 5, read: (written) => isoDate(written)?.split('T')[0] ?? '' },
  { name: 'time', type: 'date', slot: 5, read: (written) => isoDate(written) ?? '' },
  { name: 'duration', type: 'number', slot: 6, read: known },
];

function read(chunk: Chunk, records: Records): number {
  const { slots, rows } = records;
  function value({ path }: Member, start: number, end: number): void {
    const slot = SLOTS.get(path);
    if (slot !== undefined) slots.set(slot, start, end);
  }
  return readItems(chunk, records, ENTRY, value, () => {
    const [start, end, { top }] = [slots.starts[URL_SLOT], slots.ends[URL_SLOT], rows];
    if (!slots.has(URL_SLOT)) return false;
    // A browser also requests `data:` and `blob:` URLs, which are no entries of a list.
    if (!/^[a-z]+:[^/]/.test(chunk.text.slice(start, end))) records.entry(start, end, JSON_ESCAPES);
    else records.add(records.appendValue(start, end, JSON_ESCAPES) ? RowKind.Absolute : RowKind.Damaged, top, rows.top, start, end);
    return true;
  });
}

export const har: Format = ({ text }) =>
  HAR_ROOT.test(text)
    ? { kind: 'har', title: 'HAR', columns: ['Requests'], likeliestColumn: 0, fields: FIELDS, readsWhole: true, read }
    : undefined;
