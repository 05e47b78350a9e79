// An object a line: the logs of Caddy, nginx, Traefik, Cloudflare and Google Cloud, and any other records with a URL member.
import { LIMITS } from '../../limits';
import { likeliestColumn, listsAmong } from '../../scan/table-layout';
import { Char } from '../../text/char';
import { RowKind } from '../batch';
import type { Chunk } from '../chunk';
import { FieldList } from '../field';
import type { Format, Reader } from '../format';
import { JSON_ESCAPES, JsonWalker, Member } from '../json';
import { isAbsent, LOG_COLUMNS, LogFields, type NamedPart, Part, partNamed } from '../log/parts';
import { Requests } from '../log/request';

/** Each member's first value, by its dotted name. */
type SampleRecord = ReadonlyMap<string, string>;

const SAMPLE_LINES = 1000;
const unescaped = (written: string): string => JSON_ESCAPES.decode(written);

function recordsOf(chunk: Chunk): SampleRecord[] {
  const lines = chunk.firstLines(SAMPLE_LINES);
  const root = new Member();
  const records = lines.flatMap(({ start, end }) => {
    const record = new Map<string, string>();
    const value = ({ path }: Member, from: number, to: number): unknown =>
      record.has(path) || record.set(path, unescaped(chunk.decode(from, to)));
    return chunk.bytes[start] === Char.OpenBrace && new JsonWalker(chunk, { value }).walk(root, start, end) ? [record] : [];
  });
  return records.length >= lines.length / 2 ? records : [];
}

function isRequest(record: SampleRecord): boolean {
  const has = (part: Part, pattern = /./): boolean =>
    [...record].some(([name, value]) => partNamed(name)?.part === part && pattern.test(value));
  return (
    has(Part.Request, /^[A-Z]+ \S/) ||
    (has(Part.Target, /^\/|^https?:/) &&
      (has(Part.Method) || has(Part.Agent) || has(Part.Client) || (has(Part.Status, /^\d{3}$/) && has(Part.Time))))
  );
}

function logReader(names: ReadonlySet<string>): Reader {
  const fields = new LogFields(unescaped);
  for (const name of names) fields.column(name);
  const root = new Member();
  /** By `Member.slot`. */
  const members: { readonly slot: number; readonly named: NamedPart | undefined }[] = [];
  const ranks = new Int32Array(Part.Count);
  return {
    kind: 'log',
    title: 'JSON Lines log',
    columns: LOG_COLUMNS,
    likeliestColumn: 0,
    fields: fields.fields,
    read(chunk, records, column) {
      const { slots } = records;
      const requests = new Requests(chunk, records, column, JSON_ESCAPES);
      const walker = new JsonWalker(chunk, {
        value(member, start, end) {
          if (member.slot < 0 && member.isKept)
            member.slot = members.push({ slot: fields.column(member.path), named: partNamed(member.path) }) - 1;
          if (member.slot < 0) return;
          const { slot, named } = members[member.slot];
          if (slot >= 0 && !slots.has(slot)) slots.set(slot, start, end);
          if (!named || isAbsent(chunk.bytes, start, end) || (slots.has(named.part) && ranks[named.part] <= named.rank)) return;
          slots.set(named.part, start, end);
          ranks[named.part] = named.rank;
        },
      });
      return records.eachLine((start, end) => {
        slots.clear();
        return walker.walk(root, start, end) && requests.add();
      });
    },
  };
}

function tableReader(sampled: readonly SampleRecord[], names: ReadonlySet<string>): Reader | undefined {
  const headers = [...names].slice(0, LIMITS.sourceFields);
  const samples = headers.map((name) => sampled.flatMap((record) => record.get(name) || []).slice(0, LIMITS.sampleRows));
  // A member that few records have does not account for the file.
  const isCommon = (column: number): boolean => sampled.filter((record) => record.has(headers[column])).length >= sampled.length / 2;
  const lists = listsAmong(samples, headers, true);
  const likeliest = likeliestColumn({
    headers,
    samples,
    lists: lists.map((isList, column) => isList && isCommon(column) && !/refer/i.test(headers[column])),
  });
  if (likeliest < 0) return undefined;
  const list = new FieldList(0);
  const slotsByName = new Map<string, number>();
  function slotOf(name: string): number {
    if (!slotsByName.has(name) && slotsByName.size < LIMITS.sourceFields)
      slotsByName.set(name, list.add({ name, read: unescaped, decimalMark: '.' }));
    return slotsByName.get(name) ?? -1;
  }
  headers.forEach(slotOf);
  const root = new Member();
  return {
    kind: 'table',
    title: 'JSON Lines',
    columns: headers,
    likeliestColumn: likeliest,
    fields: list.fields,
    read(chunk, records, column) {
      const { slots } = records;
      const walker = new JsonWalker(chunk, {
        value(member, start, end) {
          if (member.slot < 0) member.slot = slotOf(member.path);
          if (member.slot >= 0 && !slots.has(member.slot)) slots.set(member.slot, start, end);
        },
      });
      return records.eachLine((start, end) => {
        slots.clear();
        if (!walker.walk(root, start, end)) return false;
        const given = (column < 0 ? [...list.fields.keys()] : [column]).filter((slot) => slots.has(slot));
        if (given.length === 0) records.add(RowKind.NoUrl, start, end, start, end);
        for (const slot of given.sort((a, b) => slots.starts[a] - slots.starts[b])) {
          if (column >= 0 || lists[slot]) records.entry(slots.starts[slot], slots.ends[slot], JSON_ESCAPES);
          else records.within(slots.starts[slot], slots.ends[slot], JSON_ESCAPES);
        }
        return true;
      });
    },
  };
}

export const jsonLines: Format = ({ name, text, chunk }) => {
  const records = /^[ \t]*\{/m.test(text.slice(0, LIMITS.sampleLength)) ? recordsOf(chunk) : [];
  const names = new Set(records.flatMap((record) => [...record.keys()]));
  // A server's own messages may stand among its requests.
  if (records.filter(isRequest).length > records.length / 10) return logReader(names);
  // One line is a JSON document.
  return records.length > 1 || /\.(?:jsonl|ndjson)\b/i.test(name) ? tableReader(records, names) : undefined;
};
