// Whether a value is more than it looks. Each test gives the hidden text only on evidence that an ordinary id or word would not give.
import { BAD_ESCAPE, hasNonUtf8Bytes, percentDecode } from '../../url/percent';
import { base64Text } from '../../url/base64';
import { DEFENDED_URL, undefended } from '../../url/wrappers';

export type Json = string | boolean | null | Json[] | { [key: string]: Json };

/** In `Json`, each text begins with a mark that tells a number from a string. */
export const NUMBER_MARK = '#';
const STRING_MARK = '$';

const STRING_OR_NUMBER = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|-?\d[\d.eE+-]*/g;
const STRUCTURED = /^(?:\{\s*"|\[\s*[{["]|<\??\w|[a-z][\w+.-]*:\/\/|\/\w|[\w.-]+=[^=]*&\w)/i;

/** An object or an array. Numbers are given as their text, because a long id does not survive as a number. */
export function asJson(text: string): Json | undefined {
  if (!/^\s*(?:\{\s*"|\[\s*[^\s\]])/.test(text)) return undefined;
  try {
    JSON.parse(text);
  } catch {
    return undefined;
  }
  const marked = (token: string, content?: string, colon?: string): string =>
    content === undefined ? `"${NUMBER_MARK}${token}"` : colon ? token : `"${STRING_MARK}${content}"`;
  return JSON.parse(text.replace(STRING_OR_NUMBER, marked)) as Json;
}

/** The JSON texts of a token. An encrypted one has no claims to read. */
export function asJwt(text: string): { header: string; claims?: string } | undefined {
  const parts = /^(?:Bearer )?(e[wy][\w-]+)\.([\w-]*)\.[\w-]*(\.[\w-]+\.[\w-]+)?$/.exec(text);
  const header = parts && base64Text(parts[1]);
  if (!parts || !header?.includes('"alg"') || !asJson(header)) return undefined;
  return { header, claims: parts[3] ? undefined : base64Text(parts[2]) };
}

export function asBase64(text: string): string | undefined {
  // Form decoding has turned any `+` into a space. Bing's redirector puts `a1` before its target.
  const encoded = text.replaceAll(' ', '+').replace(/^a1(?=aHR0c)/, '');
  const isLongEnough = encoded.length >= (encoded.endsWith('=') ? 8 : 12);
  if (!isLongEnough || !/^[\w+/-]+={0,2}$/.test(encoded) || /^(?:[\da-f-]+|[\dA-F-]+|[a-z+_/-]+|[A-Z+_/-]+)$/.test(encoded))
    return undefined;
  const decoded = base64Text(encoded);
  if (decoded === undefined) return undefined;
  if (STRUCTURED.test(decoded)) return decoded;
  const isWordy = /^[\p{L}\p{M}\p{N}\s.,:;!?'"@/=&%+_|()-]+$/u.test(decoded) && /\p{L}{3}|\d{4}/u.test(decoded);
  return isWordy && (encoded.length >= 16 || encoded.endsWith('=') || /^[\w .:@-]+$/.test(decoded)) ? decoded : undefined;
}

/** A value that still has escapes after it was decoded. `20%30` is not one: nothing escapes a digit. */
export function asEncoded(text: string): string | undefined {
  if (!/%(?:[0-2c-f][0-9a-f]|3[a-f]|[46]0|[57][b-f])/i.test(text) || text.search(BAD_ESCAPE) >= 0 || hasNonUtf8Bytes(text))
    return undefined;
  return percentDecode(text);
}

export const asDefendedUrl = (text: string): string | undefined =>
  text.search(DEFENDED_URL) === 0 ? percentDecode(undefended(text)) : undefined;

/** `a=1&b=2`, or one pair that holds a URL. */
export const looksLikePairs = (text: string): boolean =>
  /^\??[\w.[\]-]+=(?:https?(?::|%3A)|[^&\s]*&[\w.[\]-]+=)/i.test(text) && !/\s/.test(text);

/** Where a URL is in a path that ends in one, as an archive's, a proxy's or a mail filter's does. */
export function urlInPath(path: string): string | undefined {
  const start = path.search(/(?<=\/(?:__)?)https?:\/\//);
  if (start < 0) return undefined;
  return path.endsWith('__', start) ? path.slice(start).split('__;', 1)[0] : path.slice(start);
}
