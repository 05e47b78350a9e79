// A browser's HTTP archive: http://www.softwareishard.com/blog/har-12-spec/
import { HAR_ROOT } from '../../scan/formats/har';
import { RowKind } from '../batch';
import type { Chunk } from '../chunk';
import { isoDate } from '../dates';
import type { SourceField } from '../field';
import type { Format } from '../format';
import { JSON_ESCAPES, JsonWalker, Member } from '../json';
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
  { name: 'type', type: 'text', slot: 3, read: (written) => JSON_ESCAPES.decode(written).split(';')[0].trim().toLowerCase() },
  { name: 'size', type: 'number', slot: 4, read: known },
  { name: 'day', type: 'date', slot: 5, read: (written) => isoDate(written)?.split('T')[0] ?? '' },
  { name: 'time', type: 'date', slot: 5, read: (written) => isoDate(written) ?? '' },
  { name: 'duration', type: 'number', slot: 6, read: known },
];

/** Enough of an entry to know it by. The rest may be megabytes of content. */
const SHOWN = 200;

function read(chunk: Chunk, records: Records): number {
  const { slots, rows } = records;
  const { length } = chunk.bytes;
  let reached = 0;
  const walker = new JsonWalker(chunk, {
    value(member, start, end) {
      const slot = SLOTS.get(member.path);
      if (slot !== undefined) slots.set(slot, start, end);
    },
    object(member, start, end) {
      if (member.path !== ENTRY) return;
      const [from, to, { top }] = [slots.starts[URL_SLOT], slots.ends[URL_SLOT], rows];
      if (!slots.has(URL_SLOT)) records.add(RowKind.NoUrl, start, Math.min(end, start + SHOWN), start, start + 1);
      // A browser also requests `data:` and `blob:` URLs, which are no entries of a list.
      else if (!/^[a-z]+:[^/]/.test(chunk.text.slice(from, from + 20))) records.entry(from, to, JSON_ESCAPES);
      else records.add(records.appendValue(from, to, JSON_ESCAPES) ? RowKind.Absolute : RowKind.Damaged, top, rows.top, from, to);
      slots.clear();
      reached = end;
    },
  });
  if (!walker.walk(new Member(), 0, length)) records.noRecord(reached, Math.min(length, reached + SHOWN));
  return length;
}

export const har: Format = ({ text }) =>
  HAR_ROOT.test(text)
    ? { kind: 'har', title: 'HAR', columns: ['Requests'], likeliestColumn: 0, fields: FIELDS, readsWhole: true, read }
    : undefined;
