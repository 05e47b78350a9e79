import { type Edit, minimalEdit } from '../../text/span';
import { ParsedUrl } from '../../url/parsed-url';
import { ENCODE_SETS, percentDecode, percentEncode } from '../../url/percent';
import { UserError } from '../../user-error';
import type { Step } from './step';

/** `example.com`, `example.com:8080/docs` or `https://example.com/docs`. */
interface Prefix {
  readonly url: ParsedUrl;
  /** Empty unless it was given. */
  readonly scheme: string;
  readonly host: string;
  /** With its colon, or empty. */
  readonly port: string;
  /** Without a slash at the end. */
  readonly path: string;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const isHttp = (scheme: string): boolean => scheme === 'http' || scheme === 'https';

function parsePrefix(typed: string): Prefix {
  const text = typed.trim();
  const hasScheme = HAS_SCHEME.test(text);
  const url = new ParsedUrl(hasScheme ? text : `https://${text.replace(/^\/\//, '')}`, undefined, 'standard');
  if (!url.valid || url.hostname === '' || /^\/(?!\/)|^[^/]*\*|\/\/\*/.test(text))
    throw new UserError('Give a host, such as docs.example.com, or the start of a URL, such as https://example.com/docs.');
  if (url.hasQuery || url.hasFragment || url.hasUserinfo) throw new UserError('A prefix has no query, fragment or password.');
  const { input, hostStart, hostEnd, pathStart } = url;
  const path = percentEncode(input.slice(pathStart).replace(/\/+$/, ''), ENCODE_SETS.path);
  return { url, scheme: hasScheme ? url.scheme : '', host: input.slice(hostStart, hostEnd), port: input.slice(hostEnd, pathStart), path };
}

/** Where `prefix` ends in `url`, or -1 if the URL is not under it. A bare host covers every scheme and port, and no subdomain. */
function endOf(prefix: Prefix, url: ParsedUrl): number {
  if (!url.hasAuthority || url.hostname.toLowerCase().replace(/\.$/, '') !== prefix.url.hostname.toLowerCase()) return -1;
  if (prefix.scheme !== '' && url.schemeEnd >= 0 && url.scheme !== prefix.scheme) return -1;
  if (prefix.port !== '' ? url.effectivePort !== Number(prefix.port.slice(1)) : prefix.scheme !== '' && url.port !== '') return -1;
  const wanted = prefix.path.split('/');
  const segments = url.input.slice(url.pathStart, url.pathEnd).split('/', wanted.length);
  const isUnder =
    segments.length === wanted.length && segments.every((text, index) => percentDecode(text) === percentDecode(wanted[index]));
  return isUnder ? url.pathStart + segments.join('/').length : -1;
}

/** Moves every URL under one host or prefix to another. What `to` does not say stays as it is. */
export function move(from: string, to: string): Step {
  const [old, next] = [parsePrefix(from), parsePrefix(to)];
  // From /docs to /docs/v2, what is there already must not move again.
  const movesDown = next.path.length > old.path.length && endOf(old, next.url) >= 0;
  const setsPort = next.port !== '' || next.scheme !== '' || old.port !== '';
  return {
    takes: 'prefix',
    references: '//',
    edits({ shape: url }): Edit[] {
      const end = endOf(old, url);
      if (end < 0 || (movesDown && endOf(next, url) >= 0)) return [];
      const { input, start, schemeEnd, hostStart, hostEnd, pathStart } = url;
      // A socket or a database on the same host keeps its own scheme and port.
      const isAlike = old.scheme !== '' || isHttp(url.scheme) || !isHttp(next.scheme);
      return [
        ...(next.scheme !== '' && schemeEnd >= 0 && isAlike ? minimalEdit(input, { start, end: schemeEnd }, next.scheme) : []),
        ...minimalEdit(input, { start: hostStart, end: hostEnd }, next.host),
        ...(setsPort && (isAlike || old.port !== '') ? minimalEdit(input, { start: hostEnd, end: pathStart }, next.port) : []),
        ...(input.slice(pathStart, end) === next.path ? [] : [{ start: pathStart, end, text: next.path }]),
      ];
    },
  };
}
