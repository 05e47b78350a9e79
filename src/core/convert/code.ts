// Code that requests URLs. Each URL is one string literal, never rebuilt from its parts, so a signature stays valid.
import { applyEdits } from '../text/span';
import { parseUrl } from '../url/parsed-url';
import { percentEncode } from '../url/percent';

/** What would steer a terminal, break a line or reorder the code around it. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const UNSEEN_OR_SPACE = new RegExp(`${UNSEEN.source}| `, 'gu');

const hex = (character: string, digits: number): string => (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0');

/** JSON's escapes mean the same in both languages, but Python does not join the halves of a surrogate pair. */
const literal = (text: string, escapeAstral: (character: string) => string): string =>
  JSON.stringify(text).replace(UNSEEN, (character) => (character.length > 1 ? escapeAstral(character) : `\\u${hex(character, 4)}`));

const pythonString = (text: string): string => literal(text, (character) => `\\U${hex(character, 8)}`);

const javaScriptString = (text: string): string => literal(text, (character) => `\\u{${hex(character, 0)}}`);

const responseName = (index: number, urls: readonly string[]): string => (urls.length > 1 ? `response${index + 1}` : 'response');

/** For a POSIX shell. curl refuses a URL with a space or a control character, so those are percent-encoded. */
export const asCurl = (urls: readonly string[]): string =>
  urls
    .map((url) => {
      const flags = `${/[[\]{}]/.test(url) ? '--globoff ' : ''}${url.startsWith('-') ? '-- ' : ''}`;
      return `curl ${flags}'${percentEncode(url, UNSEEN_OR_SPACE).replaceAll("'", "'\\''")}'`;
    })
    .join('\n');

export const asPython = (urls: readonly string[]): string =>
  ['import requests\n', ...urls.map((url, index) => `${responseName(index, urls)} = requests.get(${pythonString(url)})`)].join('\n');

export const asJavaScript = (urls: readonly string[]): string =>
  urls.map((url, index) => `const ${responseName(index, urls)} = await fetch(${fetchArguments(url)});`).join('\n');

/** `fetch` refuses a URL with credentials, so they go in the header that curl and requests make of them. */
function fetchArguments(text: string): string {
  const url = parseUrl(text);
  if (!url.valid || !url.isWeb || url.username + url.password === '') return javaScriptString(text);
  const bare = applyEdits(text, [{ start: url.authorityStart, end: url.hostStart, text: '' }]);
  const bytes = `${url.username}:${url.password}`.replace(/%([0-9a-f]{2})/gi, (_, byte: string) => String.fromCharCode(parseInt(byte, 16)));
  return `${javaScriptString(bare)}, {\n  headers: { Authorization: "Basic " + btoa(${javaScriptString(bytes)}) },\n}`;
}
