import { finish } from '../text/job';
import type { ParsedUrl } from '../url/parsed-url';
import type { Audit } from './audit';
import { withStatus } from './duplicates';
import { SLICE } from './store/slices';

/** The distinct URLs of some rows, for checking a redirect map. `existingOnly` leaves out those whose status says that they are no page. */
export function siteUrls(audit: Audit, { existingOnly = false, rows = audit.everyRow } = {}): Iterable<ParsedUrl> {
  const { entries } = audit.table;
  const isPage = (status: number): boolean => Number.isNaN(status) || (status >= 200 && status < 300) || status === 304;
  const gone = existingOnly ? finish(withStatus(audit, rows, (status) => !isPage(status))) : rows.none();
  const distinct = entries.distinctUrls(rows.without(gone).entries);
  return {
    *[Symbol.iterator]() {
      for (let from = 0; from < distinct.length; from += SLICE)
        for (const { url } of entries.subjects(distinct.subarray(from, from + SLICE))) yield url;
    },
  };
}
