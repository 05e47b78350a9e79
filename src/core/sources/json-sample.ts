import { LIMITS } from '../limits';
import { Char } from '../text/char';
import type { Chunk } from './chunk';
import { JsonWalker, jsonValue, Member } from './json';

/** Each member's first value, by its dotted name. */
export type SampleRecord = ReadonlyMap<string, string>;

const SAMPLE_RECORDS = 1000;

export const isArray = ({ text }: Chunk): boolean => /^\s*\[\s*\{/.test(text);

/** The first objects of an array, or of a file that has mostly an object a line. */
export function sampleRecords(chunk: Chunk): SampleRecord[] {
  const records: SampleRecord[] = [];
  const root = new Member();
  let record = new Map<string, string>();
  const walker = new JsonWalker(chunk, {
    value: ({ path }, start, end) => record.has(path) || record.set(path, jsonValue(chunk.decode(start, end))),
    object(member) {
      if (member !== root) return;
      records.push(record);
      record = new Map();
    },
  });
  if (isArray(chunk)) {
    walker.walk(root, 0, Math.min(chunk.bytes.length, LIMITS.sampleLength));
    return records;
  }
  const lines = /^[ \t]*\{/m.test(chunk.text.slice(0, LIMITS.sampleLength)) ? chunk.firstLines(SAMPLE_RECORDS) : [];
  for (const { start, end } of lines) if (chunk.bytes[start] === Char.OpenBrace && !walker.walk(root, start, end)) record.clear();
  return records.length >= lines.length / 2 ? records : [];
}

/** One object is a document, unless the file's name says otherwise. */
export const isOfLines = (records: readonly SampleRecord[], name: string): boolean =>
  records.length > 1 || /\.(?:jsonl|ndjson|log)\b/i.test(name);

export const namesOf = (records: readonly SampleRecord[]): string[] => [...new Set(records.flatMap((record) => [...record.keys()]))];
