import type { Edit } from '../text/span';
import type { ParsedUrl } from '../url/parsed-url';

/** Real schemes that are one keystroke from http or https. */
const NEIGHBOURS = new Set(['http', 'https', 'shttp', 'xhttp', 'htcp', 'htsp', 'httpd', 'httpu', 'httpx']);

/** Patterns for `word` with one letter more, less, replaced or swapped with the next. */
const slipsOf = (word: string): string[] =>
  Array.from(`${word} `).flatMap((_, index) => {
    const [before, after] = [word.slice(0, index), word.slice(index)];
    return [`${before}[a-z]${after}`, `${before}[a-z]?${after.slice(1)}`, before + after.charAt(1) + after.charAt(0) + after.slice(2)];
  });

const NEARLY_HTTP = new RegExp(`^(?:${[...slipsOf('http'), ...slipsOf('https'), 'h+t+p+s*', '(?:https?){2}'].join('|')})$`);

/** The second is the one that came with the address, as when it is pasted after a form's own `http://`. */
const WRITTEN_TWICE = /^(?:https?:\/\/)+(https?):?\/\/(?=[^/])/i;
const BAD_COLON = /^(https?)(?:;|::)?\/\/(?=[^/])/i;
const BEFORE_DOMAIN = /^([a-z]{3,10}):\/\/(?=[^/?#]+\.\p{L}|localhost\b)/iu;

/** The edit that mends a mistyped `http://` or `https://`. */
export function schemeTypo({ input, start, hostStart, hasPlainOrigin }: ParsedUrl): Edit | undefined {
  // In `https://https//`, the second scheme is a valid host.
  if (hasPlainOrigin && !input.startsWith('http', hostStart)) return undefined;
  const text = start === 0 ? input : input.slice(start);
  const spelledRight = WRITTEN_TWICE.exec(text) ?? BAD_COLON.exec(text);
  const match = spelledRight ?? BEFORE_DOMAIN.exec(text);
  const scheme = match?.[1].toLowerCase() ?? '';
  if (!match || (!spelledRight && (NEIGHBOURS.has(scheme) || !NEARLY_HTTP.test(scheme)))) return undefined;
  return { start, end: start + match[0].length, text: /s.?$|^http[a-oq-z]$/.test(scheme) ? 'https://' : 'http://' };
}
