// "The same page": a key for grouping, never an edit.
import { Char, codeAt } from '../text/char';
import { isTracking, type TrackingSettings } from './parameter-classes';
import type { ParsedUrl } from './parsed-url';
import { percentDecode } from './percent';
import { splitPairs } from './query';
import { Trait } from './traits';
import type { PageAspect } from '../vocabulary/page-aspects';

/** True for what is ignored. */
export type PageOptions = Readonly<Record<PageAspect, boolean>>;

export const DEFAULT_PAGE_OPTIONS: PageOptions = {
  case: true,
  trailingSlash: true,
  www: true,
  fragment: true,
  scheme: false,
  tracking: false,
  order: false,
  index: false,
  query: false,
  host: false,
};

const INDEX_PAGE = /\/(?:index|default)\.(?:html?|shtml|php|aspx?|jsp|cfm)$/i;
/** One that is in lower case, or no ASCII. */
const ODD_ESCAPE = /%(?:[^0-7]|.[a-f])/;
const NOT_CANONICAL = Trait.Percent | Trait.NonAscii | Trait.Illegal | Trait.DotLikeSegment;
const MAY_HAVE_CASE = Trait.Upper | Trait.Percent | Trait.NonAscii | Trait.Illegal | Trait.Apostrophe;

/** Valid, or lacking only its scheme, as `example.com/a` does. */
export const isWellFormed = (url: ParsedUrl): boolean =>
  url.valid || (url.form === 'schemeless' && url.hostKind !== 'none' && (url.port === '' || (url.effectivePort ?? Infinity) < 2 ** 16));

/** `www.com` is a site of its own. */
function hasWww(text: string, start: number, end: number): boolean {
  if (end - start < 4 || text[start + 3] !== '.' || text[start] !== 'w' || text[start + 1] !== 'w' || text[start + 2] !== 'w') return false;
  let dot = end - 1;
  while (codeAt(text, dot) !== Char.Dot) dot--;
  return dot > start + 3;
}

export const withoutWww = (host: string): string => (hasWww(host, 0, host.length) ? host.slice(4) : host);

/** One spelling for each character. An escaped delimiter stays escaped, because it means something else. */
function withPlainEscapes(text: string, decodesUnreserved: boolean): string {
  if (!text.includes('%')) return text;
  return text.replace(/(?:%[89a-f][\da-f])+|%[\da-f]{2}/gi, (escapes) => {
    const decoded = percentDecode(escapes.toUpperCase());
    return escapes[1] >= '8' || (decodesUnreserved && /[\w.~-]/.test(decoded)) ? decoded : escapes.toUpperCase();
  });
}

/** https goes without saying. */
const schemeKey = (url: ParsedUrl, options: PageOptions): string =>
  url.scheme === 'https' || (options.scheme && url.isWeb) ? '' : `${url.protocol}//`;

function originKey(url: ParsedUrl, options: PageOptions): string {
  if (url.form === 'target' || (options.host && url.isWeb)) return '';
  if (!url.hasAuthority) return `:${url.protocol}`;
  const userinfo = url.hasUserinfo ? `${url.username}:${url.password}@` : '';
  return schemeKey(url, options) + userinfo + (options.www ? withoutWww(url.host) : url.host);
}

function pathKey(url: ParsedUrl, options: PageOptions): string {
  let path = withPlainEscapes(url.pathname, url.isWeb);
  if (options.index) path = path.replace(INDEX_PAGE, '/');
  return options.trailingSlash && path.endsWith('/') ? path.slice(0, -1) : path;
}

/** Nearly every URL already has its host and path as the key wants them, and then they are one slice of it. */
function addressKey(url: ParsedUrl, options: PageOptions): string {
  const { input, hostStart, hostEnd, pathEnd } = url;
  const isAsWritten =
    url.isWeb &&
    url.authorityStart === hostStart &&
    hostEnd === url.pathStart &&
    url.hostKind === 'domain' &&
    (url.hostTraits | (url.pathTraits & NOT_CANONICAL)) === 0 &&
    (url.traits & Trait.Control) === 0;
  if (!isAsWritten || options.host || options.index || !options.trailingSlash) return originKey(url, options) + pathKey(url, options);
  const start = options.www && hasWww(input, hostStart, hostEnd) ? hostStart + 4 : hostStart;
  return schemeKey(url, options) + input.slice(start, codeAt(input, pathEnd - 1) === Char.Slash ? pathEnd - 1 : pathEnd);
}

function queryKey(url: ParsedUrl, options: PageOptions, settings: TrackingSettings): string {
  if (!url.hasQuery || options.query) return '';
  let query = url.query ?? '';
  if (ODD_ESCAPE.test(query)) query = withPlainEscapes(query, false);
  if (options.tracking || options.order) {
    let pairs = splitPairs(query, 0, query.length).map(({ key, start, end }) => {
      return { key, folded: options.case ? key.toLowerCase() : key, text: query.slice(start, end) };
    });
    if (options.tracking) pairs = pairs.filter(({ key, folded }) => !isTracking(key, settings) && !isTracking(folded, settings));
    // The values of a repeated key keep their order, which can matter.
    if (options.order) pairs.sort((a, b) => (a.folded < b.folded ? -1 : Number(a.folded > b.folded)));
    query = pairs.map(({ text }) => text).join('&');
  }
  return query && `?${query}`;
}

/** Equal for URLs that are one page. What the safe normalization removes never counts. It can hold secrets. */
export function pageKey(url: ParsedUrl, options = DEFAULT_PAGE_OPTIONS, settings: TrackingSettings = { trackingParameters: [] }): string {
  if (!isWellFormed(url)) return url.input;
  const fragment = options.fragment || !url.hasFragment ? '' : withPlainEscapes(url.hash, false);
  const key = addressKey(url, options) + queryKey(url, options, settings) + fragment;
  return options.case && (url.traits & MAY_HAVE_CASE) !== 0 ? key.toLowerCase() : key;
}
