import { LIMITS } from '../limits';
import { type Span, union } from '../text/span';
import { execAt, matchEnd, matchesAt } from '../text/sticky';
import { base64Bytes } from '../url/base64';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { decodedOffsets, percentDecode } from '../url/percent';
import { Trait } from '../url/traits';
import { asMeant, hasDriverProperties } from '../url/broken-password';
import {
  AFTER_SECRET_KEY,
  BASE64,
  isPlaceholder,
  isSecretPair,
  type KeyKind,
  kindOfKey,
  KNOWN_START,
  KNOWN_TOKEN,
  looksGenerated,
  SECRET_PLACE,
} from './values';

/** Of one length for every secret, since a length is a clue. */
export const MASK = '••••••';

type Found = (start: number, end: number) => void;

/** JSON may write a slash as `\/`. */
const AFTER_SCHEME = /:(?:\\*\/){2}/g;
const KEY_BEFORE_EQUALS = /(?<=([\w.[\]-]+) ?)/y;
const QUERY_VALUE = /[^&#]*/y;
/** An unescaped `#` in a password is a slip, and what follows it is still the password. */
const QUERY_PASSWORD = /[^&]*/y;
const PATH_PARAMETER_VALUE = /[^;/?&#]*/y;
/** Drivers take everything up to the next semicolon, or what stands in braces. */
const PROPERTY_VALUE = /(?:\{[^}]*(?:\}\}[^}]*)*)?[^;]*/y;
const JSON_MEMBER = /"([\w.-]+)\\*"[\s+]*:[\s+]*(?:(\\*)"|(?=\d))/g;
const JSON_STRING = /[^"\\]*(?:\\[^][^"\\]*)*/y;
const JSON_STRING_IN_STRING = /(?:[^"\\]|\\\\\\"|\\[^"])*/y;
/** An escape that could hide a delimiter or a key: any of ASCII but a space. */
const MEANINGFUL_ESCAPE = /%(?!20)[0-7][\da-f]/gi;
const OAUTH_RESPONSE = /[?&#]state=|callback|oauth/i;

/** The password, and a username that is itself a token. */
export function credentialSpans(url: ParsedUrl): Span[] {
  const meant = asMeant(url);
  if (!meant.hasUserinfo || hasDriverProperties(meant)) return [];
  const { authorityStart, usernameEnd, hostStart } = meant;
  const username = percentDecode(url.input.slice(authorityStart, usernameEnd));
  const password = url.input.slice(usernameEnd + 1, hostStart - 1);
  const standsAlone = /^(?:x-oauth-basic|x|api_token|)$/i.test(password);
  const looksLikeToken = standsAlone ? looksGenerated(username) || /^\w{20,}$/.test(username) : /^[\da-f]{32,}$/.test(username);
  const isToken = looksLikeToken || username.search(KNOWN_TOKEN) >= 0;
  const spans = isToken ? [{ start: authorityStart, end: usernameEnd }] : [];
  if (password !== '' && !isPlaceholder(password)) spans.push({ start: usernameEnd + 1, end: hostStart - 1 });
  return spans;
}

function findNestedCredentials(text: string, found: Found): void {
  if (!text.includes('@')) return;
  const marks = [...text.matchAll(AFTER_SCHEME)];
  for (const [place, { 0: slashes, index }] of marks.entries()) {
    const authority = index + slashes.length;
    // It is read past the next `://`, which may stand in its password, but no further, which keeps the search linear.
    const rest = text.slice(authority, marks.at(place + 2)?.index).replaceAll('\\/', '//');
    if (!rest.includes('@')) continue;
    const head = `${/[a-z]+$/i.exec(text.slice(Math.max(0, index - 16), index))?.[0] ?? 'x'}://`;
    // In running text a URL ends at a space or a quote, unless that stands in its password.
    const url = parseUrl(head + (/^(?:[^@/"]*@)?[^\s"]*/.exec(rest)?.[0] ?? ''));
    for (const { start, end } of credentialSpans(url)) found(authority - head.length + start, authority - head.length + end);
  }
}

function valuePattern(text: string, keyStart: number, key: string, kind: KeyKind): RegExp {
  const isProperty = text[keyStart - 1] === ':' || (text[keyStart - 1] === ';' && !text.endsWith('&amp;', keyStart));
  if (!isProperty) return kind === 'password' ? QUERY_PASSWORD : QUERY_VALUE;
  return /sess|sid/i.test(key) ? PATH_PARAMETER_VALUE : PROPERTY_VALUE;
}

function findPairs(text: string, found: Found): void {
  const first = text.indexOf('=');
  if (first < 0 || !matchesAt(AFTER_SECRET_KEY, text, first)) return;
  AFTER_SECRET_KEY.lastIndex = first;
  let isOAuthResponse: boolean | undefined;
  // Nothing is read twice with one pattern, which keeps `key=key=key=…` linear.
  const readUpTo = new Map<RegExp, number>();
  for (const { index: equals } of text.matchAll(AFTER_SECRET_KEY)) {
    const key = execAt(KEY_BEFORE_EQUALS, text, equals)?.[1] ?? '';
    const kind = kindOfKey(key);
    if (!kind) continue;
    const pattern = valuePattern(text, text.lastIndexOf(key, equals), key, kind);
    const start = equals + (text.startsWith(' = ', equals - 1) ? 2 : 1);
    const readEnd = readUpTo.get(pattern) ?? 0;
    if (start < readEnd) {
      if (kind !== 'doubtful') found(start, readEnd);
      continue;
    }
    const end = matchEnd(pattern, text, start);
    readUpTo.set(pattern, end);
    const value = percentDecode(text.slice(start, end));
    const isCode = key === 'code' && /^(?=.*[a-z]).{6}/.test(value) && (isOAuthResponse ??= OAUTH_RESPONSE.test(text));
    if (isCode || isSecretPair(key, value)) found(start, end);
  }
}

function findJsonMembers(text: string, found: Found): void {
  if (!text.includes('"')) return;
  for (const { 0: head, 1: key, 2: backslashes, index } of text.matchAll(JSON_MEMBER)) {
    if (!kindOfKey(key)) continue;
    const start = index + head.length;
    const end = matchEnd(!head.endsWith('"') ? /\d+/y : backslashes ? JSON_STRING_IN_STRING : JSON_STRING, text, start);
    if (isSecretPair(key, text.slice(start, end))) found(start, end);
  }
}

/** Each piece is decoded on its own, so that the end of a nested URL is the end of its last value. */
function findEncoded(text: string, depth: number, found: Found): void {
  for (let from = text.indexOf('%'); from >= 0 && matchesAt(MEANINGFUL_ESCAPE, text, from); from = text.indexOf('%', from)) {
    let index = MEANINGFUL_ESCAPE.lastIndex;
    from = matchEnd(QUERY_VALUE, text, index);
    while (index > 0 && text[index - 1] !== '&' && text[index - 1] !== '#') index--;
    const piece = text.slice(index, from);
    let offsets: number[] | undefined;
    const foundInside: Found = (start, end) => {
      offsets ??= decodedOffsets(piece);
      found(index + offsets[start], index + offsets[end]);
    };
    if (depth < LIMITS.nesting) findSecrets(percentDecode(piece), depth + 1, foundInside);
    else found(index + piece.lastIndexOf('=', piece.indexOf('%')) + 1, index + piece.length);
  }
}

/** Base64 has no part that is only the secret, so all of it is one. */
function findBase64(text: string, depth: number, found: Found): void {
  for (const { 0: encoded, index } of text.matchAll(BASE64)) {
    const digits = encoded.replaceAll('=', '');
    const foundInside: Found = () => {
      found(index, index + encoded.length);
    };
    if (depth < LIMITS.nesting)
      findSecrets(base64Bytes(digits.length % 4 === 1 ? digits.slice(0, -1) : digits) ?? '', depth + 1, foundInside);
    else foundInside(0, 0);
  }
}

function findKnownShapes(text: string, found: Found): void {
  for (const { 0: token, index } of text.matchAll(KNOWN_TOKEN)) found(index, index + token.length);
  for (const match of text.matchAll(SECRET_PLACE)) {
    const end = match.index + match[0].length;
    found(end - match.slice(1).join('').length, end);
  }
}

function findSecrets(text: string, depth: number, found: Found): void {
  if (KNOWN_START.test(text)) {
    findKnownShapes(text, found);
    findBase64(text, depth, found);
  }
  findNestedCredentials(text, found);
  findPairs(text, found);
  findJsonMembers(text, found);
  findEncoded(text, depth, found);
}

/** For text that is not a whole URL, such as a decoded value. In order, and not overlapping. */
export function secretSpansInText(text: string): Span[] {
  const spans: Span[] = [];
  findSecrets(text, 0, (start, end) => spans.push({ start, end }));
  return spans.length > 1 ? union(spans) : spans;
}

/** In order, and not overlapping. */
export function secretSpans(url: ParsedUrl): Span[] {
  if ((url.traits & Trait.At) === 0) return secretSpansInText(url.input);
  return union([...credentialSpans(url), ...secretSpansInText(asMeant(url).input)]);
}
