// Each is judged against the whole sitemap, whatever the filter.
import type { Job } from '../../text/job';
import { parseUrl } from '../../url/parsed-url';
import { equivalenceKey } from '../../url/sameness';
import type { Audit } from '../audit';
import { firstValue } from '../columns/column';
import type { RowSet } from '../row-set';
import { hostOf } from '../site';
import { each } from '../store/slices';
import { type Check, finding } from './check';

const listsPages = ({ sources }: Audit, source: number): boolean => sources[source].kind === 'sitemap' && sources[source].isLikeliestColumn;

const lacking = (audit: Audit): string | undefined =>
  audit.sources.some((_, source) => listsPages(audit, source)) ? undefined : 'a sitemap';

const sitemapRows = (audit: Audit): RowSet =>
  audit.everyRow.keep((row) => listsPages(audit, audit.table.sources.get(row)) && audit.table.isUrl(row));

/** Marks the rows once, since no option changes them. */
const onceFor = (
  id: string,
  mark: (audit: Audit, all: RowSet, isMarked: Uint8Array) => Job<void>,
): Pick<Check, 'id' | 'lacking' | 'narrow'> => ({
  id,
  lacking,
  *narrow(audit, rows) {
    const marks = audit.remember(id, '', () => ({ isMarked: new Uint8Array(audit.table.rows), isDone: false }));
    if (!marks.isDone) yield* mark(audit, sitemapRows(audit), marks.isMarked);
    marks.isDone = true;
    return rows.keep((row) => marks.isMarked[row] === 1);
  },
});

/** A sitemap's own host is taken to be its commonest. */
function* markOtherHosts({ table, hosts }: Audit, all: RowSet, isMarked: Uint8Array): Job<void> {
  yield* all.fill(hosts);
  const hostAt = (row: number): number => hosts.idAt(table.entryAt(row));
  const noHost = hosts.values.find('');
  for (let from = 0, to = 0; from < all.size; from = to) {
    const counts = new Map<number, number>();
    for (; to < all.size && table.sources.get(all.rows[to]) === table.sources.get(all.rows[from]); to++)
      if (hostAt(all.rows[to]) !== noHost) counts.set(hostAt(all.rows[to]), (counts.get(hostAt(all.rows[to])) ?? 0) + 1);
    const [own] = [...counts].reduce((best, host) => (host[1] > best[1] ? host : best), [noHost, 0]);
    for (const row of all.rows.subarray(from, to)) if (hostAt(row) !== own && hostAt(row) !== noHost) isMarked[row] = 1;
  }
}

function* markRepeats({ table }: Audit, all: RowSet, isMarked: Uint8Array): Job<void> {
  const isMet = new Uint8Array(table.entries.size);
  yield* each(
    all.rows,
    (row) => {
      const spelling = table.entries.spellingOf(table.entryAt(row));
      isMarked[row] = isMet[spelling];
      isMet[spelling] = 1;
    },
    1 / 64,
  );
}

/** An alternate that is not listed at all is judged only on a host that the sitemap covers. */
function* markOneWayAlternates(audit: Audit, all: RowSet, isMarked: Uint8Array): Job<void> {
  const { table, hosts } = audit;
  const column = audit.fieldFor('alternates')?.column;
  if (!column) return;
  const linking = all.having(column, (id) => column.values.byteLength(id) > 0);
  if (linking.size === 0) return;
  const byHost = (yield* all.tally(hosts)).counts;
  const keyAt = (row: number): string => equivalenceKey(table.entries.url(table.entryAt(row)));
  const idAt = (row: number): number => firstValue(column, column.codes.byRow.get(row));
  /** By a list of alternates, which the pages of one set share. */
  const lists = new Map<number, Map<string, string>>();
  const listsByPage = new Map<string, number[]>();
  yield* each(
    all.rows,
    (row) => {
      const id = idAt(row);
      const urls =
        lists.has(id) || id < 0
          ? []
          : column.values
              .text(id)
              .split('\n')
              .filter(Boolean)
              .map((line) => parseUrl(line.slice(line.indexOf(' ') + 1)));
      if (urls.length > 0) lists.set(id, new Map(urls.map((url) => [equivalenceKey(url), hostOf(url)])));
      if (!listsByPage.get(keyAt(row))?.push(id)) listsByPage.set(keyAt(row), [id]);
    },
    8,
  );
  yield* each(
    linking.rows,
    (row) => {
      const own = keyAt(row);
      const linksBack = ([key, host]: [string, string]): boolean =>
        listsByPage.get(key)?.some((id) => lists.get(id)?.has(own)) ?? !byHost[hosts.values.find(host)];
      isMarked[row] = Number(![...(lists.get(idAt(row)) ?? [])].every(linksBack));
    },
    4,
  );
}

export const SITEMAP_CHECKS: readonly Check[] = [
  finding({
    ...onceFor('sitemap-other-host', markOtherHosts),
    title: 'Sitemap entry on another host',
    level: 'warning',
    explanation: 'Search engines take only the URLs of a sitemap’s own host, unless the other host names the sitemap too.',
    advice: 'Correct the host, or move these entries to that host’s own sitemap.',
  }),
  finding({
    ...onceFor('sitemap-repeat', markRepeats),
    title: 'Repeated sitemap entry',
    level: 'information',
    explanation: 'A URL that is listed again adds nothing, and often means that two parts of the site make the same page.',
    advice: 'List each page once.',
  }),
  finding({
    ...onceFor('hreflang-no-return', markOneWayAlternates),
    title: 'Alternate language with no return link',
    level: 'warning',
    explanation: 'Google ignores an hreflang link unless the other page links back, so visitors can get the wrong language.',
    advice: 'Give every language version its own entry, with the same full list of alternates.',
  }),
];
