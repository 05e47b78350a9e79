import { LIMITS } from '../limits';
import type { Job } from '../text/job';
import { ParsedUrl } from '../url/parsed-url';
import { isWellFormed, withoutWww } from '../url/sameness';
import { UserError } from '../user-error';
import type { Column } from './columns/column';
import { DerivedColumn } from './columns/derived-column';
import { RowSet } from './row-set';
import type { Table } from './store/table';

/** The host that a URL is counted under: empty for a bare path, and the scheme with its colon for the likes of `mailto:`. */
export const hostOf = (url: ParsedUrl): string => url.hostname || (url.form === 'target' ? '' : `${url.scheme}:`);

/** Empty for what is no host. */
export const siteOf = (host: string): string => (host.endsWith(':') ? '' : withoutWww(host.endsWith('.') ? host.slice(0, -1) : host));

/** A site as a person types it: a host or any URL on it, in any spelling. */
export function parseSite(typed: string): string {
  if (typed.trim() === '') return '';
  const url = new ParsedUrl(typed, undefined, typed.includes('://') ? 'standard' : 'schemeless');
  if (!isWellFormed(url) || !url.hostname || url.hostname.includes('*'))
    throw new UserError('The site must be a host, such as example.com.');
  return siteOf(url.hostname);
}

export function isInternal(host: string, site: string, includeSubdomains: boolean): boolean {
  if (host === '') return true;
  const bare = siteOf(host);
  return site !== '' && (bare === site || (includeSubdomains && bare.endsWith(`.${site}`)));
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** One row from each stretch, at a place that no period in the data lines up with. */
function sampleOf(rows: number): Uint32Array {
  const stretch = Math.max(1, Math.ceil(rows / LIMITS.siteSample));
  return new Uint32Array(Math.floor(rows / stretch)).map(
    (_, index) => index * stretch + Math.floor(((index * GOLDEN_RATIO) % 1) * stretch),
  );
}

/** Among so many times as many bare paths, a host is a stray, as a probe for an open proxy is in a log. */
const STRAY = 20;

/** The host with the most URLs in a sample, counting `www.` with it. Empty if the site's own URLs seem to be those with no host. */
export function* guessSite(table: Table, hosts: Column): Job<string> {
  const sample = new RowSet(table, sampleOf(table.rows));
  const sites = new DerivedColumn(hosts, (host) => siteOf(host) || undefined);
  const { counts } = yield* sample.tally(sites);
  const bare = (yield* sample.tally(hosts)).counts[hosts.values.find('')] ?? 0;
  let [best, hosted] = [0, 0];
  for (let id = 0; id < counts.length; id++) {
    hosted += counts[id];
    if (counts[id] > counts[best]) best = id;
  }
  const isDoubtful = bare >= counts[best] && (counts[best] * 2 <= hosted || bare > counts[best] * STRAY);
  return hosted === 0 || isDoubtful ? '' : sites.values.text(best);
}
