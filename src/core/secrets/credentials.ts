// Secrets that stand before an `@`, or where a database driver looks for the password.
import { LIMITS } from '../limits';
import type { Span } from '../text/span';
import { asMeant, hasDriverProperties } from '../url/broken-password';
import { connectionOf } from '../url/connection';
import { parseLoose } from '../url/loose';
import type { ParsedUrl } from '../url/parsed-url';
import { percentDecode } from '../url/percent';
import { looksGenerated } from './generated';
import { isPlaceholder } from './placeholders';
import { knownTokens } from './shapes';
import { allMatches } from './matches';

/** What APIs ask for in place of a password when the user name is the key. */
const NO_PASSWORD = /^(?:x-oauth-basic|x|api_token|)$/i;
const URL_START = /:\/\/|jdbc:oracle:/gi;
/** In running text a URL ends at a space or a quote, unless that stands in its password. */
const URL_IN_TEXT = /^(?:jdbc:oracle:[^@"]*"[^"]*"@|[^/]*\/\/[^@/"]*@)?[^\s"]*/;
/** Not the version or the digest of `name:tag@1.2` or `name:tag@sha256:…`. */
const HOST = String.raw`(?:[\w-]+(?:\.[\w-]+){0,8}\.[a-z]{2,}|\d+(?:\.\d+){3}|(?!sha\d)[a-z][\w-]+)`;
/** `ann:secret@example.com` with no scheme. Digits and a slash after the colon are a port, `10:30` is a time, and a key after `&` is the next pair. */
const BARE_CREDENTIALS = new RegExp(
  String.raw`(?<=(?:^|[\s"'(<=,|])(?://)?)(?!\d\d?(?::\d\d){1,2}@)(?<user>[\w.\\+%@-]{0,64}):(?!\\?/\\?/|\d+[/?#])(?<password>(?:(?![&;][\w-]+=)[^\s"]){1,128})@${HOST}`,
  'gi',
);
/** What stands before a colon and an address without being a user. */
const ADDRESS_LABEL = /^\+?(?:mailto|sips?|xmpp|acct|smtp|e?-?mail|contact|from|to|b?cc|user|author|owner|npm|pkg|jdbc|git|scm)$/i;

const textAt = (url: ParsedUrl, span: Span | undefined): string => (span ? url.input.slice(span.start, span.end) : '');

const isPassword = (raw: string): boolean => raw !== '' && !isPlaceholder(raw, true) && !isPlaceholder(percentDecode(raw), true);

function isToken(username: string, password: string): boolean {
  if (knownTokens(username).length > 0) return true;
  if (!NO_PASSWORD.test(password)) return /^[\da-f]{32,}$/.test(username);
  return !isPlaceholder(username, false) && (looksGenerated(username) || /^\w{20,}$/.test(username));
}

/** The password before the host, and a user name that is itself a token. */
export function credentialSpans(url: ParsedUrl): Span[] {
  if (!url.input.includes('@')) return [];
  const connection = connectionOf(url);
  const meant = asMeant(url);
  const { username, password: written } = connection?.ownGrammar ?? (hasDriverProperties(meant) ? {} : meant.spans);
  // Redis needs no user, so what stands alone there is the password.
  const password = written ?? (connection?.password?.start === username?.start ? username : undefined);
  const spans = username && password !== username && isToken(percentDecode(textAt(url, username)), textAt(url, password)) ? [username] : [];
  return password && isPassword(textAt(url, password)) ? [...spans, { start: password.start, end: password.end }] : spans;
}

/** Each URL costs a parse, so after as many as a view shows, the rest of the text counts as a secret. */
function credentialsOfUrlsIn(text: string): Span[] {
  const marks = allMatches(URL_START, text);
  const spans: Span[] = [];
  let urlsLeft: number = LIMITS.detailRows;
  for (const [place, { 0: mark, index }] of marks.entries()) {
    // It is read past the next `://`, which may stand in its password, but no further, which keeps the search linear.
    const rest = text.slice(index, marks.at(place + 2)?.index);
    if (!rest.includes('@')) continue;
    if (urlsLeft-- === 0) return [...spans, { start: index, end: text.length }];
    const scheme = mark === '://' ? (/(?:jdbc:)?[a-z][a-z\d+]*$/i.exec(text.slice(Math.max(0, index - 24), index))?.[0] ?? 'x') : '';
    const shift = index - scheme.length;
    for (const { start, end } of credentialSpans(parseLoose(URL_IN_TEXT.exec(scheme + rest)?.[0] ?? '')))
      spans.push({ start: shift + start, end: shift + end });
  }
  return spans;
}

function bareCredentials(text: string): Span[] {
  return allMatches(BARE_CREDENTIALS, text).flatMap(({ 1: user, 2: password, index }) => {
    // `user:secret@host` is the commonest of all, while `user:ann@example.com` in a search names a person.
    const isLabel = ADDRESS_LABEL.test(user) && (user !== 'user' || text[index - 1] === '=');
    const start = index + user.length + 1;
    return isLabel || !isPassword(password) ? [] : [{ start, end: start + password.length }];
  });
}

export const credentialsInText = (text: string): Span[] => [...credentialsOfUrlsIn(text), ...bareCredentials(text)];
