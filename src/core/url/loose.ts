import { isJdbc } from './layout';
import { ParsedUrl, parseUrl } from './parsed-url';

const ABSOLUTE = /^(?:(?:[a-z][\w+.-]*:)+\/\/[^\s/?#]|file:\/\/\/|mailto:\S+@|data:[^\s,]*,)/i;
const PATH_WITH_QUERY = /^\/(?!\/)[^\s?#]*\?[^\s=&]+=/;
const NETWORK_PATH = /^\/\/[\w-]+(?:\.[\w-]+)+(?:[:/?#]|$)/;
const HOST_FIRST = /^(?:localhost|[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+)(?::\d+)?(?:[/?#]|$)/iu;

/** The URL that a value is, if there is strong evidence that it is one. */
export function nestedUrl(text: string): ParsedUrl | undefined {
  if (ABSOLUTE.test(text)) return new ParsedUrl(text, undefined, isJdbc(text) ? 'jdbc' : 'standard');
  if (PATH_WITH_QUERY.test(text)) return new ParsedUrl(text, undefined, 'target');
  return NETWORK_PATH.test(text) ? new ParsedUrl(text, undefined, 'schemeless') : undefined;
}

/** Text that a person says is a URL. Without a base, `example.com/a` and `/a?b` are split as they were meant. */
export function pastedUrl(text: string, base: string): ParsedUrl {
  if (isJdbc(text)) return new ParsedUrl(text, undefined, 'jdbc');
  if (base !== '') return parseUrl(text, base);
  if (HOST_FIRST.test(text) || NETWORK_PATH.test(text)) return new ParsedUrl(text, undefined, 'schemeless');
  return /^[/?]/.test(text) ? new ParsedUrl(text, undefined, 'target') : parseUrl(text);
}

/** The same, written out in full if it is a reference that the base resolves. */
export function resolvedUrl(text: string, base: string): ParsedUrl {
  const url = pastedUrl(text, base);
  return url.isRelative && url.valid ? parseUrl(url.href) : url;
}
