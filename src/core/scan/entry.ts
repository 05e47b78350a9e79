import { Char, codeAt } from '../text/char';
import { tldts } from '../libraries';
import { matchEnd } from '../text/sticky';
import { Anchors } from './anchor';
import type { Escapes } from './escapes';
import { enclosure } from './enclosure';
import type { Sink, UrlKind } from './syntax';
import { scanText } from './text';

/** In a list, `http:/a` and `http:\\a` are mistakes that a rule should see. */
const WITH_SCHEME = /^\p{Cf}*(?:https?:[/\\]|(?:jdbc:)?[a-z][a-z0-9+.-]{1,63}:\/\/.|mailto:.)/iu;
/** A second URL, or a note that is set off from the first. */
const MORE_THAN_A_URL = /[\s,;|][a-z][a-z0-9+]{1,24}:\/\/|[\t\n\r]| # /i;
const SCHEMELESS = /^(\/\/)?((?:[\p{L}\p{N}\p{M}_-]{1,63}\.){0,20}([\p{L}\p{N}\p{M}-]{1,63}))\.?(:\d{1,5})?(?:[/?#]|$)/u;
const RESERVED_NAME = /^(?:example|test|invalid|local|localhost|internal)$/;

function isSchemeless(value: string): boolean {
  const [, slashes, host, last, port] = (SCHEMELESS.exec(value) ?? []) as (string | undefined)[];
  if (host === undefined || last === undefined) return false;
  if (host === last) return host === 'localhost' && (port !== undefined || slashes !== undefined || value.length > host.length);
  return /^\d+\.\d+\.\d+\.\d+$/.test(host) || RESERVED_NAME.test(last.toLowerCase()) || tldts().parse(host).isIcann === true;
}

/** Nearly every entry: a web URL or a path, with no space and no further `://`. */
const LONE_URL = /(?:https?:\/\/[!-9;-~]|\/(?!\/))[!-9;-~]*(?::(?!\/)[!-9;-~]*){0,8}/y;

/** Whether the text between `start` and `end` is such an entry, whatever follows it. */
export function isLoneUrl(text: string, start: number, end: number): boolean {
  return matchEnd(LONE_URL, text, start) >= end && (end - start > 'https://'.length || codeAt(text, start) === Char.Slash);
}

/** What an entry of a list is, if all of it is one URL. */
export function entryKind(value: string): UrlKind | undefined {
  if (isLoneUrl(value, 0, value.length)) return codeAt(value, 0) === Char.Slash ? 'target' : 'entry';
  if (MORE_THAN_A_URL.test(value)) return undefined;
  if (WITH_SCHEME.test(value)) return 'entry';
  if (value[0] === '/' && value[1] !== '/') return 'target';
  return isSchemeless(value) ? 'schemeless' : value[0] === '/' ? 'target' : undefined;
}

const isPadding = (code: number): boolean => code <= Char.Space || code === 0xa0 || code === 0x3000 || code === Char.ByteOrderMark;

/** Reports the entry between `from` and `to`: as one URL, else as the URLs in it, else, in a column, as unreadable. */
export function scanEntry(text: string, from: number, to: number, sink: Sink, column: number, escapes: Escapes): void {
  let start = from;
  let end = to;
  while (start < end && isPadding(codeAt(text, start))) start++;
  while (start < end && isPadding(codeAt(text, end - 1))) end--;
  if (start === end) return;
  const value = escapes.decode(text.slice(start, end));
  const kind = entryKind(value);
  if (kind) sink.url({ start, end, value, kind, escapes, column });
  else if (!scanWithin(text.slice(0, end), start, sink, column, escapes) && column >= 0) sink.unreadable?.({ start, end }, column);
}

/** Reports the URLs among the words from `start` on, and says whether there are any. */
export function scanWithin(text: string, start: number, sink: Sink, column: number, escapes: Escapes): boolean {
  let hasUrl = false;
  const within = enclosure({ escapes });
  const url: Sink['url'] = (found) => {
    hasUrl = true;
    sink.url(found);
  };
  scanText(text, new Anchors(text), start, text.length, () => within, { url }, column);
  return hasUrl;
}
