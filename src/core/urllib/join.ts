import { joinParts, splitParts } from './parts';
import { USES_RELATIVE } from './schemes';

export function urljoin(base: string, url: string, allowFragments = true): string {
  if (base === '' || url === '') return base + url;
  const from = splitParts(base, allowFragments);
  const to = splitParts(url, allowFragments);
  const { scheme, netloc } = from;
  if ((to.scheme ?? scheme) !== scheme || !USES_RELATIVE.has(scheme ?? '')) return url;
  if (to.netloc) return joinParts({ ...to, scheme });
  if (to.path !== '') return joinParts({ ...to, scheme, netloc, path: mergePaths(from.path, to.path) });
  if (to.query !== undefined) return joinParts({ ...to, scheme, netloc, path: from.path });
  return joinParts({ ...from, fragment: to.fragment ?? from.fragment });
}

/** Unlike RFC 3986, Python drops the empty segments of a merged path, and lets `..` remove the root. */
function mergePaths(basePath: string, path: string): string {
  const directory = basePath === '' ? '/' : basePath.slice(0, basePath.lastIndexOf('/') + 1);
  const segments = (path.startsWith('/') ? path : (directory + path).replace(/\/+/g, '/')).split('/');
  const kept: string[] = [];
  for (const segment of segments) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  if (/^\.\.?$/.test(segments[segments.length - 1])) kept.push('');
  return kept.join('/') || '/';
}
