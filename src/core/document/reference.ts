import { resolvedUrl } from '../url/loose';
import { ParsedUrl, parseUrl } from '../url/parsed-url';
import { percentDecode } from '../url/percent';

const ENCODED_URL = /^[a-z][a-z0-9+.-]*%(?:25)*3a/i;
const WITH_SCHEME = /^[a-z][a-z0-9+.-]*:/i;
/** `${BASE}/a`, `{{host}}/a`, `%s/a`: the page's base has no say in these. */
const VARIABLE_START = /^[$%{<#]/;

export interface ReadReference {
  readonly url: ParsedUrl;
  readonly how: 'decoded' | 'resolved';
}

export const parseReference = (value: string): ParsedUrl =>
  new ParsedUrl(value, undefined, WITH_SCHEME.test(value) ? 'standard' : value.startsWith('//') ? 'schemeless' : 'target');

/** The whole URL that a reference stands for, where the file tells. */
export function readReference(value: string, base: string | undefined): ReadReference | undefined {
  if (ENCODED_URL.test(value)) {
    let decoded = value;
    while (ENCODED_URL.test(decoded) && decoded !== percentDecode(decoded)) decoded = percentDecode(decoded);
    return { url: parseUrl(decoded), how: 'decoded' };
  }
  if (base === undefined || WITH_SCHEME.test(value) || VARIABLE_START.test(value)) return undefined;
  const url = resolvedUrl(value, base);
  return url.valid ? { url, how: 'resolved' } : undefined;
}
