import { entryKind } from './entry';
import type { UrlKind } from './syntax';

const FEWEST_ENTRIES: Readonly<Record<Label, number>> = { none: 3, name: 2, header: 1 };
export const MOST_TITLE_LINES = 10;
const SHARE_OF_URLS = 0.8;
const SHARE_UNDER_LABEL = 0.5;
/** Below this, the lines are more likely links with remarks after them. */
const SHARE_WITHOUT_SPACES = 0.6;
/** Country codes that are more often a file's extension. */
const FILE_NAME = /^(?!www\.)[^/]*\.(?:py|md|sh|rs|pl|pm|so|cc|ps|mk|am|in|ac|ml|tf|zip|mov|java|properties)$/i;
/** No title looks like this, so it is the first entry. */
const MISTYPED_URL = /^\S*(?:\/|\w\.\w)\S*$/;

/** A log's client, a crawler's XPath, and what begins a comment in code. */
const LOOK_ALIKE = /^[\d.:]+$|^\/[/*]|^\/(?:html\/)?(?:head|body)\/|\w\[(?:\d+\]|@\w)/;

export const URL_HEADER =
  /url|\buri\b|address|adres|link|\bloc\b|pages?\b|seiten?\b|p[aá]gina|direcci[oó]n|indirizzo|адрес|网址|ページ|アドレス/i;

/** What beside the entries says that they are URLs: nothing, the file's name, or a column's header. */
export type Label = 'none' | 'name' | 'header';

/** Whether it can only be a URL. A path may be a file's, so it counts only under a label, or for someone who has asked for the file's URLs. */
export function isEvidence(entry: string, kind: UrlKind | undefined, countsPaths: boolean): boolean {
  if (kind === 'schemeless') return !FILE_NAME.test(entry) && (entry[0] === '/' || !LOOK_ALIKE.test(entry));
  return kind === 'entry' || (kind === 'target' && countsPaths && !LOOK_ALIKE.test(entry));
}

/** How many of `entries` are titles, or -1 if they are no URL list. None of them is blank or padded. */
export function titleLength(entries: readonly string[], label: Label, isAsked = false): number {
  const countsPaths = isAsked || label !== 'none';
  const first = entries.slice(0, MOST_TITLE_LINES + 1).findIndex((entry) => isEvidence(entry, entryKind(entry), countsPaths));
  const body = entries.slice(first);
  if (first < 0 || first > body.length) return -1;
  const kinds = body.map(entryKind);
  const urls = body.filter((_, index) => kinds[index] !== undefined);
  const evidence = body.filter((entry, index) => isEvidence(entry, kinds[index], countsPaths));
  const fewest = isAsked && evidence.length === entries.length ? 1 : FEWEST_ENTRIES[label];
  const isList =
    urls.length >= fewest &&
    evidence.length >= Math.max(fewest - 1, urls.length / 4) &&
    urls.length >= Math.min(body.length - 1, body.length * (label === 'none' ? SHARE_OF_URLS : SHARE_UNDER_LABEL)) &&
    ((label === 'header' && urls.length >= FEWEST_ENTRIES.none) ||
      urls.filter((url) => !url.includes(' ')).length >= urls.length * SHARE_WITHOUT_SPACES);
  return isList ? entries.slice(0, first).findLastIndex((entry) => !MISTYPED_URL.test(entry)) + 1 : -1;
}
