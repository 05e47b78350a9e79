import { asMeant } from '../url/broken-password';
import { parseLoose } from '../url/loose';
import { type ParsedUrl, parseUrl } from '../url/parsed-url';
import { dotCount } from '../url/path';
import { ENCODE_SETS, percentEncode } from '../url/percent';

/** A URL taken apart for a client. Each part is ASCII, and as it was written wherever a request can hold it so. */
export interface RequestParts {
  readonly scheme: string;
  /** `user:password`, or `user`, with every delimiter escaped. Empty if there is none. */
  readonly userinfo: string;
  /** With its port. */
  readonly host: string;
  /** The path and query: what the request line holds. */
  readonly target: string;
  /** With its `#`. It is never sent. */
  readonly fragment: string;
}

/** What a request line cannot hold. */
const UNSENDABLE = /[^!-~]+/g;

/** A client needs the scheme that `example.com/a` leaves out. A development server is not likely to have a certificate. */
function withScheme(text: string): ParsedUrl {
  const url = parseLoose(text);
  if (url.form !== 'schemeless') return url;
  const isLocal = url.hostname === 'localhost' || url.hostKind !== 'domain' || !['', '443'].includes(url.port);
  return parseUrl(`${isLocal ? 'http' : 'https'}://${text.slice(url.authorityStart)}`);
}

/** Undefined for text that names no server, such as a path or a template. */
export function requestParts(text: string): RequestParts | undefined {
  const written = withScheme(text);
  const url = asMeant(written);
  if (!url.valid || url.form !== 'standard' || url.host === '') return undefined;
  const { input } = written;
  const sendable = (start: number, end: number): string => percentEncode(input.slice(start, end), UNSENDABLE);
  const credentials = [url.spans.username, url.spans.password].flatMap((span) => (span ? [input.slice(span.start, span.end)] : []));
  const path = sendable(url.pathStart, url.pathEnd);
  // Clients differ on `\` and dot segments, so such a path is resolved for them, as a browser would.
  const needsResolving = url.isWeb && (path.includes('\\') || path.split('/').some((segment) => dotCount(segment) > 0));
  const host = input.slice(url.hostStart, url.pathStart);
  return {
    scheme: url.scheme,
    userinfo: credentials.map((part) => percentEncode(part, ENCODE_SETS.userinfo)).join(':'),
    host: /^[\w.:[\]-]+$/.test(host) ? host : url.host,
    target: (needsResolving ? url.pathname : path) + sendable(url.pathEnd, url.queryEnd),
    fragment: sendable(url.queryEnd, url.end),
  };
}
