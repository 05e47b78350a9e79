import { hasNonUtf8Bytes, percentDecode } from './percent';

// Browsers, workers and Node all have it.
declare function atob(data: string): string;

/** The bytes, one to a character, of base64 in either alphabet, padded or not. */
export function base64Bytes(text: string): string | undefined {
  try {
    return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
}

/** Undefined unless the bytes are UTF-8 text. */
export function base64Text(text: string): string | undefined {
  const bytes = base64Bytes(text);
  if (bytes === undefined || /[^\t\n\r\x20-\x7e\x80-\xff]/.test(bytes)) return undefined;
  const escaped = bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  return hasNonUtf8Bytes(escaped) ? undefined : percentDecode(escaped);
}
