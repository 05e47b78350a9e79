import { asMeant } from '../../url/broken-password';
import { secretSpans } from '../../secrets/find';
import type { Span } from '../../text/span';
import type { Component, ParsedUrl } from '../../url/parsed-url';
import { formDecode, percentDecode } from '../../url/percent';

/** Schemes whose readers take a `+` in the query for itself. */
const LITERAL_PLUS = /^(?:mailto|sms|tel|data|postgres|postgresql)$/;

/** A URL split as its author meant it, which for a connection string is not always as the standard splits it. */
export interface Outline {
  /** Has the same offsets as the URL itself, but the text of a misread password is not the real one. */
  readonly url: ParsedUrl;
  readonly spans: Partial<Record<Component, Span>>;
  readonly secrets: readonly Span[];
  /** `a:1,b:2`: the host's span covers them all, and there is no port. */
  readonly hasHostList: boolean;
  readonly plusIsSpace: boolean;
}

export function outlineOf(written: ParsedUrl): Outline {
  const secrets = secretSpans(written);
  const url = asMeant(written);
  const { spans, hostStart, hostEnd, pathStart } = url;
  const address = url.isSpecial ? '' : url.input.slice(hostStart, pathStart);
  // In `jdbc:sqlserver://host:1433;user=a` the properties stand where a path would.
  const addressEnd = address.includes(';') ? hostStart + address.indexOf(';') : pathStart;
  const hasHostList = address.slice(0, addressEnd - hostStart).includes(',');
  if (hasHostList || addressEnd < pathStart) {
    const end = hasHostList ? addressEnd : Math.min(hostEnd, addressEnd);
    spans.host = { start: hostStart, end };
    spans.port = end < addressEnd ? { start: end + 1, end: addressEnd } : undefined;
    if (addressEnd < pathStart) spans.path = { start: addressEnd, end: url.pathEnd };
  }
  return { url, spans, secrets, hasHostList, plusIsSpace: url.form === 'jdbc' || !LITERAL_PLUS.test(url.scheme) };
}

export const pairDecoder = (outline: Outline): ((raw: string) => string) => (outline.plusIsSpace ? formDecode : percentDecode);
