import { formDecode, percentDecode, percentEncode } from '../percent';
import type { DriverSpelling } from './types';

const escapeReserved = (text: string): string => percentEncode(text, /[^\w.~-]+/g);

export const PERCENT: DriverSpelling = { decode: percentDecode, encode: escapeReserved };

/** As Java's `URLDecoder` and Go's `url.Query` read it: `+` is a space. */
export const FORM: DriverSpelling = { decode: formDecode, encode: escapeReserved };

/** With no escapes at all, so a text that holds one of the `delimiters` cannot be written. */
export const verbatim = (delimiters: RegExp): DriverSpelling => ({
  decode: (raw) => raw,
  encode: (text) => (delimiters.test(text) ? undefined : text),
});

/** A host name, an IP address or a port. */
export const ADDRESS: DriverSpelling = verbatim(/[\s/\\?#@,;()=]|^[^[]*:/);

/** SQL Server's: `{a;b}`, with `}}` for a closing brace. */
export const BRACED: DriverSpelling = {
  decode: (raw) => (/^\{[^]*\}$/.test(raw) ? raw.slice(1, -1).replaceAll('}}', '}') : raw),
  encode: (text) => (/[;={}]|^\s|\s$/.test(text) ? `{${text.replaceAll('}', '}}')}}` : text),
};

/** Oracle's: `"a@b"`, with no way to write the quote itself. */
export const QUOTED: DriverSpelling = {
  decode: (raw) => (/^"[^]*"$/.test(raw) ? raw.slice(1, -1) : raw),
  encode: (text) => (text.includes('"') ? undefined : /[^\w$#]/.test(text) ? `"${text}"` : text),
};
