// Code that requests URLs. It sends each path and query as it is written, so that a signature stays valid.
import { percentEncode } from '../url/percent';
import { type RequestParts, requestParts } from './request';

/** What would steer a terminal, break a line or reorder the code around it. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const UNSEEN_OR_SPACE = new RegExp(`${UNSEEN.source}| `, 'gu');

/** requests and urllib3 escape other characters, upper-case escapes, decode those of letters, digits and `-._~`, and drop an empty query. */
const RESPELT_BY_REQUESTS = /[^\w.~!$&'()*+,;=:@/?%-]|%(?![\dA-F]{2})|%(?:2[DE]|3\d|[46][1-9A-F]|[57][\dA]|5F|7E)|^[^?]*\?$/;

const hex = (character: string, digits: number): string => (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0');

/** JSON's escapes mean the same in both languages, but Python does not join the halves of a surrogate pair. */
const literal = (text: string, escapeAstral: (character: string) => string): string =>
  JSON.stringify(text).replace(UNSEEN, (character) => (character.length > 1 ? escapeAstral(character) : `\\u${hex(character, 4)}`));

const pythonString = (text: string): string => literal(text, (character) => `\\U${hex(character, 8)}`);

const javaScriptString = (text: string): string => literal(text, (character) => `\\u{${hex(character, 0)}}`);

/** For either language: a literal with one character for each byte. `escaped` holds no bare quote or backslash. */
function byteString(escaped: string): string {
  const unescaped = escaped.replace(/%([\da-f]{2})/gi, (_, digits: string) => {
    const character = String.fromCharCode(parseInt(digits, 16));
    return /[ !#-[\]-~]/.test(character) ? character : `\\x${digits.toLowerCase()}`;
  });
  return `"${unescaped}"`;
}

const responseName = (index: number, urls: readonly string[]): string => (urls.length > 1 ? `response${index + 1}` : 'response');

const isHttp = (parts: RequestParts | undefined): parts is RequestParts => parts?.scheme === 'http' || parts?.scheme === 'https';

const joined = ({ scheme, userinfo, host, target, fragment }: RequestParts): string =>
  `${scheme}://${userinfo && `${userinfo}@`}${host}${target}${fragment}`;

/** What Basic authentication encodes. */
const userAndPassword = ({ userinfo }: RequestParts): string => (userinfo.includes(':') ? userinfo : `${userinfo}:`);

function curlCommand(text: string): string {
  const parts = requestParts(text);
  const url = parts ? joined(parts) : percentEncode(text, UNSEEN_OR_SPACE);
  const flags = `${/[[\]{}]/.test(url) ? '--globoff ' : ''}${url.startsWith('-') ? '-- ' : ''}`;
  return `curl ${flags}'${url.replaceAll("'", "'\\''")}'`;
}

/** For a POSIX shell. */
export const asCurl = (urls: readonly string[]): string => urls.map(curlCommand).join('\n');

interface PythonCall {
  readonly imports: readonly string[];
  readonly lines: readonly string[];
}

function withRequests(response: string, url: string, credentials?: string): PythonCall {
  // As bytes: requests would encode text as Latin-1.
  const auth = credentials?.split(':').map((part) => `b${byteString(part)}`);
  return { imports: ['requests'], lines: [`${response} = requests.get(${pythonString(url)}${auth ? `, auth=(${auth.join(', ')})` : ''})`] };
}

function withUrllib(response: string, url: string, credentials?: string): PythonCall {
  const why = '# urllib sends this URL as it is written. requests would re-quote it, which breaks a signature.';
  if (credentials === undefined)
    return { imports: ['urllib.request'], lines: [why, `${response} = urllib.request.urlopen(${pythonString(url)})`] };
  return {
    imports: ['base64', 'urllib.request'],
    lines: [
      why,
      `request = urllib.request.Request(${pythonString(url)})`,
      `request.add_unredirected_header("Authorization", "Basic " + base64.b64encode(b${byteString(credentials)}).decode())`,
      `${response} = urllib.request.urlopen(request)`,
    ],
  };
}

function pythonCall(response: string, text: string): PythonCall {
  const parts = requestParts(text);
  if (!isHttp(parts)) return withRequests(response, text);
  const credentials = parts.userinfo === '' ? undefined : userAndPassword(parts);
  if (!RESPELT_BY_REQUESTS.test(parts.target)) return withRequests(response, joined({ ...parts, userinfo: '' }), credentials);
  // urllib takes the last `#` for the fragment's, and sends an empty path as it is.
  return withUrllib(response, joined({ ...parts, userinfo: '', target: parts.target.replace(/^\?/, '/?'), fragment: '' }), credentials);
}

export function asPython(urls: readonly string[]): string {
  const calls = urls.map((url, index) => pythonCall(responseName(index, urls), url));
  const imports = [...new Set(calls.flatMap((call) => call.imports))].sort().map((name) => `import ${name}`);
  return [...imports, '', ...calls.flatMap((call) => call.lines)].join('\n');
}

/** `fetch` refuses a URL with credentials, so they go in the header that curl and requests make of them. */
function fetchArguments(text: string): string {
  const parts = requestParts(text);
  if (!isHttp(parts)) return javaScriptString(text);
  const url = javaScriptString(joined({ ...parts, userinfo: '' }));
  if (parts.userinfo === '') return url;
  return `${url}, {\n  headers: { Authorization: "Basic " + btoa(${byteString(userAndPassword(parts))}) },\n}`;
}

export const asJavaScript = (urls: readonly string[]): string =>
  urls.map((url, index) => `const ${responseName(index, urls)} = await fetch(${fetchArguments(url)});`).join('\n');
