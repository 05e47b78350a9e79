import { parseLoose } from '../../url/loose';
import type { ParsedUrl } from '../../url/parsed-url';
import { canonicalPath, canonicalQuery, isWellFormed } from '../../url/sameness';

/** A place that a redirect leads from or to. */
export interface Address {
  /** Scheme and host in their plain form. Empty for a bare path on a site that is not known. */
  readonly origin: string;
  /** One spelling for all that the safe steps make equal, as has `query`. */
  readonly path: string;
  /** With its `?`, or empty. */
  readonly query: string;
  /** As written. The origin is empty for a bare path. */
  readonly written: { readonly origin: string; readonly path: string; readonly query: string; readonly fragment: string };
}

export const originOf = (url: ParsedUrl): string => (url.hasAuthority ? `${url.scheme || 'https'}://${url.host}` : '');

/** A bare path is on `base`, an origin. Undefined for what is neither a web URL nor a path. */
export function addressOf(url: ParsedUrl, base: string): Address | undefined {
  const { input, start, pathStart, pathEnd, queryEnd, end, query } = url;
  if (!url.isWeb || !isWellFormed(url) || (!url.hasAuthority && input[pathStart] !== '/')) return undefined;
  return {
    origin: originOf(url) || base,
    path: canonicalPath(url.pathname),
    query: query ? `?${canonicalQuery(query)}` : '',
    written: {
      origin: input.slice(start, pathStart),
      path: input.slice(pathStart, pathEnd),
      query: input.slice(pathEnd, queryEnd),
      fragment: input.slice(queryEnd, end),
    },
  };
}

export const readAddress = (text: string, base: string): Address | undefined => addressOf(parseLoose(text), base);

/** The same for two addresses that a server takes for one. */
export const keyOf = ({ origin, path, query }: Address): string => origin + path + query;

/** As it has to be written in a rule whose own origin is `base`. */
export const textOfAddress = ({ origin, written }: Address, base: string): string =>
  (written.origin || (origin === base ? '' : origin)) + written.path + written.query + written.fragment;

/** A browser keeps the fragment through a redirect that has none, and some servers keep the query. */
export function withLeftovers(end: Address, start: Address, keepsQuery: boolean): Address {
  const takesQuery = keepsQuery && end.query === '' && start.query !== '';
  if (!takesQuery && (end.written.fragment || !start.written.fragment)) return end;
  const { query, written } = takesQuery ? start : end;
  return { ...end, query, written: { ...end.written, query: written.query, fragment: end.written.fragment || start.written.fragment } };
}
