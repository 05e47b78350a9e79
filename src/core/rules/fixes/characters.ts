import { percentEncode } from '../../url/percent';
import { INVISIBLE } from '../invisible';
import { hasEscapes, pathOf, queryOf, replaceMatches } from '../matches';
import type { Fix } from '../rule';

/** What RFC 3986 allows nowhere after the host. Brackets are left to queries, where `a[]=1` is the custom. */
const ILLEGAL = /%+(?![\da-f]{2})|[^\w.~%!$&'()*+,;=:@/?[\]-]+/gi;
const ILLEGAL_IN_PATH = /%+(?![\da-f]{2})|[^\w.~%!$&'()*+,;=:@/\\-]+/gi;

/** Letters, digits, `-`, `.`, `_` and `~`. */
export const ESCAPED_UNRESERVED = /%(?:2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/gi;

export const escapeWhole = (text: string): string => percentEncode(text, /[^]+/g);

export const encodeIllegalCharacters: Fix = {
  id: 'encode-illegal-characters',
  title: 'Percent-encode illegal characters',
  edits(url) {
    if (!hasEscapes(url)) return [];
    return [
      ...replaceMatches(url, pathOf(url), ILLEGAL_IN_PATH, escapeWhole),
      ...replaceMatches(url, queryOf(url), ILLEGAL, escapeWhole),
      ...replaceMatches(url, { start: url.queryEnd + 1, end: url.end }, ILLEGAL, escapeWhole),
    ];
  },
};

export const removeInvisibleCharacters: Fix = {
  id: 'remove-invisible-characters',
  title: 'Remove invisible characters',
  edits: (url) => replaceMatches(url, url, INVISIBLE, () => ''),
};

export const useForwardSlashes: Fix = {
  id: 'use-forward-slashes',
  title: 'Replace backslashes with slashes',
  edits: (url) => (url.isSpecial ? replaceMatches(url, { start: url.start, end: url.pathEnd }, /\\/g, () => '/') : []),
};
