import { LIMITS } from '../../limits';
import type { ParsedUrl } from '../../url/parsed-url';
import { ENCODE_SETS, percentEncode } from '../../url/percent';
import { LiteralIndex } from '../literal-index';
import { type Address, addressOf, readAddress, textOfAddress, withLeftovers } from './address';
import type { RedirectRule, WrittenMap } from './format';
import { splitOrigin } from './path-pattern';

export interface MapEntry extends RedirectRule {
  /** Of two rules that match, the earlier one applies. */
  readonly order: number;
  /** Of a pattern, only the origin counts. Unset if the source is no address. */
  readonly source: Address | undefined;
}

/** An address, and where a visitor goes from there. */
export interface Route {
  readonly address: Address;
  /** The rule that takes the address, whatever it does with it. */
  readonly entry: MapEntry | undefined;
  readonly next: Route | undefined;
  /** Where the redirects end. Unset if they never do. */
  readonly end: Address | undefined;
  /** The rule at the end: one that serves or refuses the address, or that may or may not apply. */
  readonly last: MapEntry | undefined;
}

/** With the slash before it, which goes if the value is empty and optional. */
const PLACEHOLDER = /(\/?)(?::(\w+)([*+?](?![\w=]))?|\$(\d))/g;

const orderOf = ({ order }: MapEntry): number => order;
const earlier = (a: MapEntry | undefined, b: MapEntry | undefined): MapEntry | undefined => (a && (!b || a.order < b.order) ? a : b);

function entryOf(rule: RedirectRule, order: number): MapEntry {
  if (rule.from.text.includes('#'))
    return { ...rule, order, source: undefined, doubt: 'Its source has a fragment, which no server gets to see.' };
  const source = readAddress(rule.pattern ? `${splitOrigin(rule.from.text)[0]}/` : rule.from.text, '');
  const hasTarget = rule.action !== 'redirect' || readAddress(rule.to.text, '') !== undefined;
  const fault = !source
    ? 'Its source is neither a path nor a web URL.'
    : hasTarget
      ? undefined
      : 'Its target is neither a path nor a web URL.';
  return { ...rule, order, source, doubt: rule.doubt ?? fault };
}

/** The target of a rule, with what its placeholders took from `path`. */
function filledTarget({ to, pattern }: MapEntry, path: string): string {
  const values = pattern?.match(path);
  if (!pattern || !values) return to.text;
  return (
    to.text.replace(PLACEHOLDER, (whole, slash: string, name?: string, modifier?: string, number?: string) => {
      const value = values.at(
        name === undefined ? Number(number) - 1 : pattern.names.includes(name) ? pattern.names.indexOf(name) : Infinity,
      );
      return value === undefined ? whole : value === '' && modifier ? '' : slash + percentEncode(value, ENCODE_SETS.control);
    }) || '/'
  );
}

/** Whether its target depends on the address that it is given. */
export const hasPlaceholders = ({ to, pattern }: RedirectRule): boolean =>
  pattern !== undefined && [...to.text.matchAll(PLACEHOLDER)].some(({ 2: name, 4: number }) => number || pattern.names.includes(name));

/** A map's rules, ready to be followed. */
export class RedirectMap {
  readonly entries: readonly MapEntry[];
  /** The origin that rules with a bare path are for, or empty. */
  readonly site: string;
  private readonly exact = new Map<string, MapEntry>();
  private readonly patterns = new LiteralIndex<MapEntry>();
  /** From the target of each rule with no placeholders, so that a long chain is followed once. */
  private readonly known = new Map<string, Route>();

  constructor(
    readonly written: WrittenMap,
    site = '',
  ) {
    this.entries = written.rules.map(entryOf);
    const origins = this.entries.flatMap(({ source }) => source?.origin ?? []);
    this.site = site || (origins.includes('') ? '' : (origins.at(0) ?? ''));
    for (const entry of this.entries) {
      if (entry.source && entry.pattern) this.patterns.add(entry, entry.pattern.literals);
      else if (entry.source && !this.exact.has(keyOf(entry.source))) this.exact.set(keyOf(entry.source), entry);
    }
  }

  /** Where the rule sends a visitor, and from there on. Placeholders stay as they are written. Undefined unless it surely redirects. */
  routeAfter(entry: MapEntry): Route | undefined {
    const target = entry.action === 'redirect' && !entry.doubt ? readAddress(entry.to.text, this.baseOf(entry)) : undefined;
    return target && this.route(target, this.entryFor(target, target.origin === this.site, false));
  }

  /** What becomes of a request to the site. */
  routeOf(address: Address): Route {
    return this.route(address, this.entryFor(address, true, true));
  }

  /** Where the map surely sends the URL in the end, written in full. `isOnSite` says that rules with a bare path apply to its host. */
  destinationOf(url: ParsedUrl, isOnSite: boolean): string | undefined {
    const address = addressOf(url, this.site);
    const route = address && this.route(address, this.entryFor(address, isOnSite, true));
    return route?.next && route.end && !route.last?.doubt ? textOfAddress(route.end, url.hasAuthority ? '' : this.site) : undefined;
  }

  baseOf({ source }: MapEntry): string {
    return source?.origin || this.site;
  }

  /** Most servers match a table's rule on the path alone, but that is too unsure to call a chain or a loop. */
  private entryFor({ origin, path, query }: Address, isOnSite: boolean, isRequest: boolean): MapEntry | undefined {
    const { passesQuery } = this.written;
    const exactly = (rest: string): MapEntry | undefined =>
      earlier(this.exact.get(origin + rest), isOnSite ? this.exact.get(rest) : undefined);
    const mayDropQuery = query !== '' && (passesQuery === 'always' || (passesQuery === 'unknown' && isRequest));
    const matches = ({ source, pattern }: MapEntry): boolean =>
      (source?.origin ? source.origin === origin : isOnSite) && pattern?.match(path) !== undefined;
    return earlier(exactly(path + query) ?? (mayDropQuery ? exactly(path) : undefined), this.patterns.first(path, orderOf, matches));
  }

  private route(start: Address, first: MapEntry | undefined): Route {
    const steps: { address: Address; entry: MapEntry; key: string | undefined }[] = [];
    const visited = new Set<string>();
    let [address, entry, key] = [start, first, undefined as string | undefined];
    let rest: Route | undefined;
    for (let filled = 0; !rest;) {
      const next =
        entry?.action === 'redirect' && !entry.doubt ? readAddress(filledTarget(entry, address.path), address.origin) : undefined;
      if (!entry || !next) rest = { address, entry, next: undefined, end: address, last: entry };
      // A pattern can feed on its own target and never repeat an address.
      else if (visited.has(keyOf(address)) || filled > LIMITS.redirects)
        rest = { address, entry, next: undefined, end: undefined, last: undefined };
      else {
        visited.add(keyOf(address));
        steps.push({ address, entry, key });
        const isFilled = hasPlaceholders(entry);
        filled += Number(isFilled);
        const staysOnSite = next.origin === this.site || (next.written.origin === '' && entry.source?.origin === '');
        key = isFilled ? undefined : `${entry.order} ${address.origin}`;
        [address, entry] = [next, this.entryFor(next, staysOnSite, false)];
        rest = key === undefined ? undefined : this.known.get(key);
      }
    }
    return steps.reduceRight((next: Route, step): Route => {
      const keepsQuery = this.written.passesQuery !== 'never' && !step.entry.source?.query;
      const route = {
        address: step.address,
        entry: step.entry,
        next,
        end: next.end && withLeftovers(next.end, step.address, keepsQuery),
        last: next.last,
      };
      if (step.key !== undefined) this.known.set(step.key, route);
      return route;
    }, rest);
  }
}

export const keyOf = ({ origin, path, query }: Address): string => origin + path + query;
