import { LIMITS } from '../limits';
import { applyEdits, type Span } from '../span';
import { matchEnd } from '../sticky';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { decodedOffsets, percentDecode } from '../url/percent';
import { asMeant, brokenPassword } from './broken-password';
import { isPlaceholder, isSecretPair, kindOfKey, KNOWN_TOKEN, looksGenerated, WEBHOOK } from './secret-values';

/** Of one length for every secret, since a length is a clue. */
export const MASK = '••••••';

type Found = (start: number, end: number) => void;

const NESTED_AUTHORITY = /:\/\/(?:(?!:\/\/)[^\s"<>])*/g;
const KEY = /(?<![\w.[\]-])([\w.[\]-]+)=/g;
const QUERY_VALUE = /[^&#]*/y;
/** An unescaped `#` in a password is a slip, and what follows it is still the password. */
const QUERY_PASSWORD = /[^&]*/y;
const PATH_PARAMETER_VALUE = /[^;/?&#]*/y;
/** Drivers take everything up to the next semicolon, or what stands in braces. */
const PROPERTY_VALUE = /\{(?:[^}]|\}\})*\}[^;]*|[^;]*/y;
const JSON_MEMBER = /"([\w.-]+)\\*"[\s+]*:[\s+]*(?:(\\*)"|(?=\d))/g;
const JSON_STRING = /(?:[^"\\]|\\[^])*/y;
const JSON_STRING_IN_STRING = /(?:[^"\\]|\\\\\\"|\\[^"])*/y;
const OAUTH_RESPONSE = /[?&#]state=|callback|oauth/i;

/** The password, and a username that is itself a token. */
export function credentialSpans(url: ParsedUrl): Span[] {
  const meant = asMeant(url);
  if (!meant.hasUserinfo) return [];
  const { authorityStart, usernameEnd, hostStart } = meant;
  const username = percentDecode(url.input.slice(authorityStart, usernameEnd));
  const password = url.input.slice(usernameEnd + 1, hostStart - 1);
  const standsAlone = /^(?:x-oauth-basic|x|api_token|)$/i.test(password);
  const isToken = username.search(KNOWN_TOKEN) >= 0 || (standsAlone && (looksGenerated(username) || /^\w{20,}$/.test(username)));
  const spans = isToken ? [{ start: authorityStart, end: usernameEnd }] : [];
  if (password !== '' && !isPlaceholder(password)) spans.push({ start: usernameEnd + 1, end: hostStart - 1 });
  return spans;
}

function findNestedCredentials(text: string, found: Found): void {
  if (!text.includes('@')) return;
  for (const { 0: rest, index } of text.matchAll(NESTED_AUTHORITY)) {
    const scheme = /[a-z]*$/i.exec(text.slice(Math.max(0, index - 16), index))?.[0] || 'x';
    const offset = index - scheme.length;
    for (const { start, end } of credentialSpans(parseUrl(scheme + rest))) found(offset + start, offset + end);
  }
}

function valuePattern(text: string, keyStart: number, key: string): RegExp {
  const isPassword = kindOfKey(key) === 'password';
  if (text[keyStart - 1] !== ';' || text.endsWith('&amp;', keyStart)) return isPassword ? QUERY_PASSWORD : QUERY_VALUE;
  return /sess|sid/i.test(key) ? PATH_PARAMETER_VALUE : PROPERTY_VALUE;
}

function findPairs(text: string, found: Found): void {
  let isOAuthResponse: boolean | undefined;
  let judged = 0;
  for (const { 0: head, 1: key, index } of text.matchAll(KEY)) {
    const kind = kindOfKey(key);
    // A doubtful key inside a value that was judged whole is not judged again, which keeps `key=key=key=…` linear.
    if (!kind || (index < judged && kind === 'doubtful')) continue;
    const start = index + head.length;
    const end = index < judged ? judged : matchEnd(valuePattern(text, index, key), text, start);
    const value = percentDecode(text.slice(start, Math.min(end, start + 512)));
    const isCode = key === 'code' && /^(?=.*[a-z]).{6}/.test(value) && (isOAuthResponse ??= OAUTH_RESPONSE.test(text));
    if (isCode || isSecretPair(key, value)) found(start, end);
    judged = end;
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
  if (!text.includes('%')) return;
  for (const { 0: piece, index } of text.matchAll(/[^&#]+/g)) {
    const decoded = percentDecode(piece);
    if (decoded.length === piece.length) continue;
    let offsets: number[] | undefined;
    const foundInside: Found = (start, end) => {
      offsets ??= decodedOffsets(piece);
      found(index + offsets[start], index + offsets[end]);
    };
    if (depth < LIMITS.nesting) findSecrets(decoded, depth + 1, foundInside);
    else found(index + piece.lastIndexOf('=', piece.indexOf('%')) + 1, index + piece.length);
  }
}

function findSecrets(text: string, depth: number, found: Found): void {
  for (const { 0: token, index } of text.matchAll(KNOWN_TOKEN)) found(index, index + token.length);
  for (const { 0: address, 1: token, index } of text.matchAll(WEBHOOK)) found(index + address.length - token.length, index + address.length);
  findNestedCredentials(text, found);
  findPairs(text, found);
  findJsonMembers(text, found);
  findEncoded(text, depth, found);
}

function union(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
    else merged.push(span);
  }
  return merged;
}

/** For text that is not a whole URL, such as a decoded value. In order, and not overlapping. */
export function secretSpansInText(text: string): Span[] {
  const spans: Span[] = [];
  findSecrets(text, 0, (start, end) => spans.push({ start, end }));
  return union(spans);
}

/** In order, and not overlapping. */
export function secretSpans(url: ParsedUrl): Span[] {
  const text = brokenPassword(url) ? asMeant(url).input : url.input;
  return union([...credentialSpans(url), ...secretSpansInText(text)]);
}

export const maskSecrets = (url: ParsedUrl): string => applyEdits(url.input, secretSpans(url).map((span) => ({ ...span, text: MASK })));
