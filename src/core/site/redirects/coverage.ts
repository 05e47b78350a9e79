// A map against the URLs of the site before and after a move.
import type { Job } from '../../text/job';
import type { ParsedUrl } from '../../url/parsed-url';
import { withoutWww } from '../../url/sameness';
import { type Address, addressOf, originOf } from './address';
import { type MapEntry, surelyRedirects } from './entry';
import type { RoutedEntry } from './faults';
import type { RedirectMap, Route } from './map';

/** Distinct URLs. It is gone through more than once. */
export type SiteUrls = Iterable<ParsedUrl>;

export interface Coverage {
  /** Old URLs that neither exist nor are redirected. */
  readonly uncovered: string[];
  /** Old URLs that only a rule which cannot be evaluated may cover. */
  readonly undecided: number;
  /** Rules that end at a page which does not exist. A pattern has the route of the first old URL that shows it. */
  readonly missingTargets: RoutedEntry[];
}

const SLICE = 5000;

const hostOf = (origin: string): string => withoutWww(origin.replace(/^.*\/\//, ''));

/** The commonest origin, or empty for a list of paths. A crawl also lists the other sites that it links to. */
export function* siteOf(urls: SiteUrls): Job<string> {
  const counts = new Map<string, number>();
  let done = 0;
  for (const url of urls) {
    const origin = originOf(url);
    counts.set(origin, (counts.get(origin) ?? 0) + 1);
    if (++done % SLICE === 0) yield 0;
  }
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? '';
}

/** The pages of the new site, by path, since it may still be on a staging host. */
class NewSite {
  private readonly pages = new Set<string>();
  private origin = '';

  *read(urls: SiteUrls): Job<this> {
    this.origin = yield* siteOf(urls);
    let done = 0;
    for (const url of urls) {
      const address = addressOf(url, '');
      if (address && this.isOwn(address)) this.pages.add(address.path + address.query);
      if (++done % SLICE === 0) yield 0;
    }
    return this;
  }

  isOwn({ origin, written }: Address): boolean {
    return written.origin === '' || origin === this.origin || hostOf(origin) === hostOf(this.origin);
  }

  has({ path, query }: Address): boolean {
    return this.pages.has(path + query) || this.pages.has(path);
  }
}

export function* coverageOf(map: RedirectMap, routed: readonly RoutedEntry[], oldUrls?: SiteUrls, newUrls?: SiteUrls): Job<Coverage> {
  const site = newUrls && (yield* new NewSite().read(newUrls));
  const endsNowhere = ({ end, last }: Route): boolean =>
    site !== undefined &&
    end !== undefined &&
    (site.isOwn(end) || end.origin === map.site) &&
    !site.has(end) &&
    !last?.doubt &&
    last?.action !== 'serve';
  const missing = new Map<MapEntry, Route>();
  for (const { entry, route } of routed) if (!entry.template && endsNowhere(route)) missing.set(entry, route);

  const ownHosts = new Set([map.site, ...map.entries.map(({ source }) => source?.origin ?? '')].map(hostOf));
  const uncovered: string[] = [];
  let undecided = 0;
  let done = 0;
  for (const url of oldUrls ?? []) {
    if (++done % SLICE === 0) yield 0;
    const address = addressOf(url, map.site);
    if (!address || (address.origin !== map.site && !ownHosts.has(hostOf(address.origin)))) continue;
    const entry = map.entryFor(address, true);
    if (entry && surelyRedirects(entry)) {
      // Where a rule with a fixed target ends is known already.
      const route = site && entry.template && !missing.has(entry) ? map.routeOf(address, entry).next : undefined;
      if (route && endsNowhere(route)) missing.set(entry, route);
    } else if (!site?.has(address) && entry?.action !== 'serve') {
      if (entry?.doubt) undecided++;
      else uncovered.push(url.input);
    }
  }
  const missingTargets = [...missing].map(([entry, route]) => ({ entry, route })).sort((a, b) => a.entry.order - b.entry.order);
  return { uncovered, undecided, missingTargets };
}
