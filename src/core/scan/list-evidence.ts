import { entryKind } from './entry';

const FEWEST_ENTRIES = 3;
const MOST_TITLE_LINES = 10;
const SHARE_OF_URLS = 0.8;
/** Below this, the lines are more likely links with remarks after them. */
const SHARE_WITHOUT_SPACES = 0.6;
/** Country codes that are more often a file's extension. */
const FILE_NAME = /^(?!www\.)[^/]*\.(?:py|md|sh|rs|pl|pm|so|cc|ps|mk|am|in|ac|ml|tf|zip|mov|java|properties)$/i;

export const URL_HEADER = /url|\buri\b|address|adres|link|\bloc\b|pages?\b|seiten?\b|p[aá]gina|direcci[oó]n|indirizzo|адрес|网址|ページ|アドレス/i;

/** Whether it can only be a URL. A path may be a file's, so it counts only under a header that says otherwise. */
function isEvidence(entry: string, hasUrlHeader: boolean): boolean {
  const kind = entryKind(entry);
  return kind === 'entry' || (kind === 'schemeless' && !FILE_NAME.test(entry)) || (kind === 'target' && hasUrlHeader);
}

/** How many of `entries` come before the first URL, or -1 if they are no URL list. None of them is blank or padded. */
export function titleLength(entries: readonly string[], header?: string): number {
  const hasUrlHeader = header !== undefined && URL_HEADER.test(header);
  const titles = entries.findIndex((entry) => isEvidence(entry, hasUrlHeader));
  const body = entries.slice(titles);
  if (titles < 0 || titles > Math.min(MOST_TITLE_LINES, body.length)) return -1;
  const urls = body.filter((entry) => entryKind(entry) !== undefined);
  const isList = body.filter((entry) => isEvidence(entry, hasUrlHeader)).length >= Math.max(hasUrlHeader ? 1 : FEWEST_ENTRIES - 1, urls.length / 4) &&
    urls.length >= (hasUrlHeader ? 1 : FEWEST_ENTRIES) &&
    urls.length >= Math.min(body.length - 1, body.length * SHARE_OF_URLS) &&
    (hasUrlHeader || urls.filter((url) => !url.includes(' ')).length >= urls.length * SHARE_WITHOUT_SPACES);
  return isList ? titles : -1;
}
