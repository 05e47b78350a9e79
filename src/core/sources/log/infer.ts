// Which column of a log is which, told by what the columns hold.
import { isoDate } from '../dates';
import { shareOf } from '../format';
import { GREP_PREFIX, Part } from './parts';

export interface SampleColumn {
  readonly values: readonly string[];
  readonly isQuoted: boolean;
  /** What stands before its values, as in `rt=0.1`. A value with no name has the empty one. */
  readonly names: ReadonlySet<string>;
}

export const ADDRESS = /^(?:\d+\.\d+\.\d+\.\d+(?::\d+)?|\[?[\da-f]*:[\da-f]*:[\da-f:.]*(?:\]:\d+)?)(?:,|$)/i;
export const CLOCK = /^\d\d:\d\d:\d\d(?:[.,]\d+)?$/;
const HOST_NAME = /^(?:(?:[\w-]+\.)+[a-z][a-z\d-]+|localhost)(?::\d+)?$/i;
/** The codes that logs really have, so that a port or a small size is not taken for one. */
export const STATUS = /^(?:101|20[0-8]|30[1-478]|4[01]\d|42[1-9]|431|444|451|49\d|50\d|51[01]|52\d|000)$/;
const QUERY = /^\?|^[\w.%[\]-]+=/;
const REFERRER = /^[a-z][\w+.-]*:\/\//i;
const ORIGIN = /^https?:\/\/[^/]+$/;
const AGENT = /^(?!HTTP\/|TLS|SSL)[a-z][\w .!-]*\/v?\d|bot\b|spider|crawl/i;

/** Gives each part's column. `anchor` is that of the request line, or of the target where the line is in pieces. */
export function inferParts(columns: readonly SampleColumn[], anchor: number): Map<Part, number> {
  const given = columns.map(({ values }) =>
    values.filter((value) => value !== '-' && value !== '').map((value) => value.replace(GREP_PREFIX, '')),
  );
  const share = (column: number, pattern: RegExp): number => shareOf(given[column] ?? [], (value) => pattern.test(value));
  const parts = new Map([[share(anchor, /^(?:\/|https?:)/) > 0.5 ? Part.Target : Part.Request, anchor]]);
  const all = [...columns.keys()];
  const after = (column: number | undefined): number[] => (column === undefined ? [] : all.slice(column + 1));

  /** The free column with the best score, if that is above a half. Ties go to the first. */
  function choose(part: Part, among: readonly number[], score: (column: number) => number | boolean): number | undefined {
    if (parts.has(part)) return parts.get(part);
    const taken = new Set(parts.values());
    const scored = among.filter((column) => column in columns && !taken.has(column)).map((column) => [column, Number(score(column))]);
    const [column, best] = scored.sort((a, b) => b[1] - a[1]).at(0) ?? [0, 0];
    return best > 0.5 ? parts.set(part, column).get(part) : undefined;
  }
  const mostly = (pattern: RegExp) => (column: number) => share(column, pattern) >= 0.8;
  const isEmpty = (column: number): boolean => given[column].length === 0;

  const time = choose(
    Part.Time,
    all,
    (column) => shareOf(given[column], (value) => value.length > 9 && isoDate(value.replace(/^\[|\]$/g, '')) !== undefined) >= 0.8,
  );
  if (time !== undefined && share(time, /:/) === 0) choose(Part.Clock, [time + 1], mostly(CLOCK));
  if (parts.has(Part.Target)) choose(Part.Method, all, mostly(METHOD));
  const isQuery = (column: number): boolean => columns[column].names.size > 1 || share(column, QUERY) > 0.5;
  if (parts.has(Part.Target)) choose(Part.Query, [anchor + 1], isQuery);
  choose(Part.Scheme, all, mostly(/^https?$/));

  const status = choose(Part.Status, [...after(anchor), ...all.slice(0, anchor)], (column) => Math.min(0.9, share(column, STATUS)));
  const isSize = (column: number): boolean => share(column, /^\d+$/) >= 0.9;
  if (status !== undefined) {
    // A proxy may write its own status beside that of the server behind it.
    const { values } = columns[status];
    const isSecondStatus = (status < anchor || new Set(values).size > 1) && columns.at(status + 1)?.values.join() === values.join();
    if (isSecondStatus) parts.set(Part.Status, status + 1);
    else choose(Part.Bytes, [status + 1], (column) => isSize(column) || (isEmpty(column) && !columns[column].isQuoted));
    choose(Part.Bytes, [status - 1, ...after(status)], isSize);
  }

  const isAgent = (column: number): number => share(column, AGENT) - share(column, REFERRER) + (columns[column].isQuoted ? 0.3 : 0);
  const agent = choose(Part.Agent, all, isAgent);
  // Every request has an origin, where only some have a referrer, and browsers end that with a slash.
  choose(Part.Host, all.slice(0, anchor), (column) => columns[column].values.every((value) => ORIGIN.test(value)));
  const referrer = choose(Part.Referrer, all, (column) => share(column, REFERRER) + (column + 1 === agent ? 0.2 : 0));
  // Where the values tell nothing, the order is that of the combined format.
  const quoted = after(anchor).filter((column) => columns[column].isQuoted && !mostly(ADDRESS)(column));
  if (agent !== undefined) choose(Part.Referrer, [agent - 1], (column) => quoted.includes(column) && isEmpty(column));
  const beforeAgent = referrer ?? (agent === undefined && quoted.length > 1 ? choose(Part.Referrer, quoted, isEmpty) : undefined);
  if (beforeAgent !== undefined) choose(Part.Agent, [beforeAgent + 1], (column) => quoted.includes(column));

  // In `client ident user [time]`, the client may be a name, and a user may look like one.
  const common = time !== undefined && time >= 3 && time < anchor && share(time - 2, /./) < 1 ? time - 3 : -1;
  const isAddress = (column: number): boolean => mostly(ADDRESS)(column) && share(column, CLOCK) === 0;
  if (common >= 0 && share(common, HOST_NAME) > 0 && !all.slice(0, common).some(isAddress)) choose(Part.Client, [common], () => true);
  const isVirtualHost = (column: number): boolean =>
    share(column, HOST_NAME) > 0 && share(column, HOST_NAME) + share(column, ADDRESS) >= 0.8;
  const isMachine = (column: number): boolean => share(column + 1, /^[\w.-]+(?:\[\d+\])?:$/) > 0.5;
  choose(Part.Client, all, (column) => isAddress(column) && share(column, HOST_NAME) === 0);
  choose(Part.Host, all, (column) => isVirtualHost(column) && !isMachine(column) && (common < 0 || column !== common + 2));
  return parts;
}

export const METHOD = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|PURGE|PROPFIND)$/;
