import { percentDecode, percentEncode } from '../url/percent';
import { ValueError } from './value-error';

/** One escaped character or, failing that, as much of the start of one as is there (Unicode's "maximal subpart"). */
const ESCAPED_SEQUENCE = new RegExp(
  [
    '%(?:f0%[9ab]|f[1-3]%[89ab]|f4%8)[0-9a-f](?:%[89ab][0-9a-f]){0,2}',
    '%(?:e0%[ab]|ed%[89]|e[1-9abcef]%[89ab])[0-9a-f](?:%[89ab][0-9a-f])?',
    '%(?:c[2-9a-f]|d[0-9a-f])%[89ab][0-9a-f]',
    '%[0-9a-f]{2}',
  ].join('|'),
  'gi',
);

/** Only ASCII can be declared safe. */
function unsafeCharacters(safe: string): RegExp {
  const listed = safe.replace(/[^\0-\x7f]/g, '').replace(/[\\\]^-]/g, '\\$&');
  return new RegExp(`[^\\w.~\\-${listed}]+`, 'g');
}

export function quote(text: string, safe = '/'): string {
  if (!text.isWellFormed()) throw new ValueError('a lone surrogate cannot be encoded as UTF-8');
  return percentEncode(text, unsafeCharacters(safe));
}

export const quote_plus = (text: string, safe = ''): string => quote(text, `${safe} `).replaceAll(' ', '+');

/** Bytes that are not UTF-8 become U+FFFD, so this shows what others read and never edits a URL. */
export const unquote = (text: string): string =>
  text.replace(ESCAPED_SEQUENCE, (escapes) => {
    const decoded = percentDecode(escapes);
    return decoded === escapes ? '\ufffd' : decoded;
  });

export const unquote_plus = (text: string): string => unquote(text.replaceAll('+', ' '));
