// The logs of Caddy, nginx, Traefik, Cloudflare and Google Cloud: an object a line, or an array of them.
import { LIMITS } from '../../limits';
import { either, type Escapes } from '../../scan/escapes';
import type { Chunk } from '../chunk';
import { type Format, type Reader, shareOf } from '../format';
import { JSON_ESCAPES, JsonWalker, Member } from '../json';
import { readItems } from '../json-items';
import { isArray, isOfLines, namesOf, type SampleRecord, sampleRecords } from '../json-sample';
import { ADDRESS, CLOCK, STATUS } from '../log/infer';
import { isAbsent, LOG_COLUMNS, LogFields, type NamedPart, Part, partNamed } from '../log/parts';
import { Requests } from '../log/request';
import { CLOUDFRONT_ESCAPES, isCloudFront, w3cAgent } from '../log/w3c-values';
import type { Records } from '../records';

class JsonLogReader implements Reader {
  readonly kind = 'log';
  readonly title = 'JSON log';
  readonly columns = LOG_COLUMNS;
  readonly likeliestColumn = 0;
  readonly fields: Reader['fields'];
  private readonly list: LogFields;
  private readonly escapes: Escapes;
  private readonly root = new Member();
  /** By `Member.slot`: its own field's slot, and the part of a request that it may be. */
  private readonly members: { readonly slot: number; readonly named: NamedPart | undefined }[] = [];
  /** By part: the rank of the member that this record has given for it. */
  private readonly ranks = new Int32Array(Part.Count);

  constructor(
    names: readonly string[],
    private readonly partOf: (name: string) => NamedPart | undefined,
    readonly readsWhole: boolean,
  ) {
    this.escapes = isCloudFront(names) ? either(JSON_ESCAPES, CLOUDFRONT_ESCAPES) : JSON_ESCAPES;
    this.list = new LogFields((written) => this.escapes.decode(written), names.includes('cs(User-Agent)') ? w3cAgent : undefined);
    this.fields = this.list.fields;
    for (const name of names) this.list.column(name);
  }

  read(chunk: Chunk, records: Records, column: number): number {
    const { root, members, ranks } = this;
    const { slots } = records;
    const requests = new Requests(chunk, records, column, this.escapes);
    const value = (member: Member, start: number, end: number): void => {
      if (member.slot < 0 && member.isKept)
        member.slot = members.push({ slot: this.list.column(member.path), named: this.partOf(member.path) }) - 1;
      if (member.slot < 0) return;
      const { slot, named } = members[member.slot];
      if (slot >= 0 && !slots.has(slot)) slots.set(slot, start, end);
      if (!named || isAbsent(chunk.bytes, start, end) || (slots.has(named.part) && ranks[named.part] <= named.rank)) return;
      slots.set(named.part, start, end);
      ranks[named.part] = named.rank;
    };
    if (this.readsWhole) return readItems(chunk, records, '', value, () => requests.add());
    const walker = new JsonWalker(chunk, { value });
    return records.eachLine((start, end) => {
      slots.clear();
      return walker.walk(root, start, end) && requests.add();
    });
  }
}

/** Mostly a member's name says which part it is, but its values can say otherwise. */
function partsIn(records: readonly SampleRecord[], names: readonly string[]): typeof partNamed {
  const holds = (name: string, pattern: RegExp): boolean => shareOf(records, (record) => pattern.test(record.get(name) ?? '')) > 0.9;
  const namesFor = (part: Part): string[] => names.filter((name) => partNamed(name)?.part === part);
  const status = namesFor(Part.Status).length > 0 ? undefined : names.find((name) => !partNamed(name) && holds(name, STATUS));
  // Beside the host that was asked for, `host` is often the server's own address.
  const hosts = namesFor(Part.Host);
  const machine = hosts.length > 1 ? hosts.find((name) => holds(name, ADDRESS)) : undefined;
  const clock = namesFor(Part.Time).find((name) => holds(name, CLOCK));
  return (name) => {
    if (name === status || name === clock) return { part: name === status ? Part.Status : Part.Clock, rank: 0 };
    return name === machine ? undefined : partNamed(name);
  };
}

export const jsonLog: Format = ({ name, chunk }) => {
  const records = sampleRecords(chunk);
  const names = namesOf(records).slice(0, LIMITS.sourceFields);
  const partOf = partsIn(records, names);
  const parts = names.map((name) => ({ name, part: partOf(name)?.part })).filter(({ part }) => part !== undefined);
  function isRequest(record: SampleRecord): boolean {
    const has = (part: Part, pattern = /./): boolean =>
      parts.some((each) => each.part === part && pattern.test(record.get(each.name) ?? ''));
    if (!has(Part.Request, /^[A-Z]+ \S|^\//) && !has(Part.Target, /^\/|^https?:/)) return false;
    // An array of methods and paths is more often a list of routes.
    const isAnswered = has(Part.Status, /^\d{3}$/) && has(Part.Time);
    return isAnswered || (!isArray(chunk) && [Part.Request, Part.Method, Part.Agent, Part.Client].some((part) => has(part)));
  }
  // A server's own messages may stand among its requests.
  return isOfLines(records, name) && shareOf(records, isRequest) > 0.1 ? new JsonLogReader(names, partOf, isArray(chunk)) : undefined;
};
