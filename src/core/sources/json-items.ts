import type { Chunk } from './chunk';
import { type JsonVisitor, JsonWalker, Member } from './json';
import type { Records } from './records';

/** Enough of an item to know it by. The rest may be megabytes of content. */
const SHOWN = 200;

/** Reads a whole file whose records are the objects at `path`. One that `add` refuses is listed as unreadable, and so is a break. */
export function readItems(chunk: Chunk, records: Records, path: string, value: JsonVisitor['value'], add: () => boolean): number {
  const { length } = chunk.bytes;
  let reached = 0;
  const walker = new JsonWalker(chunk, {
    value,
    object(member, start, end) {
      if (member.path !== path) return;
      if (!add()) records.noRecord(start, Math.min(end, start + SHOWN));
      records.slots.clear();
      reached = end;
    },
  });
  if (!walker.walk(new Member(), 0, length)) records.noRecord(reached, Math.min(length, reached + SHOWN));
  return length;
}
