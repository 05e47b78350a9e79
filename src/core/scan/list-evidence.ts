import { entryKind } from './entry';
import type { UrlKind } from './syntax';

const FEWEST_ENTRIES = 3;
const MOST_TITLE_LINES = 10;
const SHARE_OF_URLS = 0.8;
/** Below this, the lines are more likely links with remarks after them. */
const SHARE_WITHOUT_SPACES = 0.6;
/** Country codes that are more often a file's extension. */
const FILE_NAME = /^(?!www\.)[^/]*\.(?:py|md|sh|rs|pl|pm|so|cc|ps|mk|am|in|ac|ml|tf|zip|mov|java|properties)$/i;

export const URL_HEADER = /url|\buri\b|address|adres|link|\bloc\b|pages?\b|seiten?\b|p[aá]gina|direcci[oó]n|indirizzo|адрес|网址|ページ|アドレス/i;

/** Whether it can only be a URL. A path may be a file's, so it counts only under a header that says otherwise. */
function isEvidence(entry: string, kind: UrlKind | undefined, hasUrlHeader: boolean): boolean {
  return kind === 'entry' || (kind === 'schemeless' && !FILE_NAME.test(entry)) || (kind === 'target' && hasUrlHeader);
}

/** How many of `entries` come before the first URL, or -1 if they are no URL list. None of them is blank or padded. */
export function titleLength(entries: readonly string[], header?: string): number {
  const hasUrlHeader = header !== undefined && URL_HEADER.test(header);
  const titles = entries.slice(0, MOST_TITLE_LINES + 1).findIndex((entry) => isEvidence(entry, entryKind(entry), hasUrlHeader));
  const body = entries.slice(titles);
  if (titles < 0 || titles > body.length) return -1;
  const kinds = body.map(entryKind);
  const urls = body.filter((_, index) => kinds[index] !== undefined);
  const evidence = body.filter((entry, index) => isEvidence(entry, kinds[index], hasUrlHeader));
  const isList = evidence.length >= Math.max(hasUrlHeader ? 1 : FEWEST_ENTRIES - 1, urls.length / 4) &&
    urls.length >= (hasUrlHeader ? 1 : FEWEST_ENTRIES) &&
    urls.length >= Math.min(body.length - 1, body.length * SHARE_OF_URLS) &&
    (hasUrlHeader || urls.filter((url) => !url.includes(' ')).length >= urls.length * SHARE_WITHOUT_SPACES);
  return isList ? titles : -1;
}
