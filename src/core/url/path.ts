import type { Span } from '../text/span';
import { matchesAt } from '../text/sticky';
import { DRIVE_LETTER, type Layout } from './layout';
import { ENCODE_SETS, percentEncode } from './percent';

export interface PathSegment extends Span {
  /** Where `;params` begin, or `end` if there are none. */
  readonly nameEnd: number;
}

/** The segments as written, without their slashes. */
export function splitPath(url: Layout): PathSegment[] {
  const segments: PathSegment[] = [];
  const path = url.input.slice(url.pathStart, url.pathEnd);
  let start = url.pathStart;
  for (const text of path.split(url.isSpecial ? /[/\\]/ : '/')) {
    const semicolon = text.indexOf(';');
    const end = start + text.length;
    if (end > url.pathStart) segments.push({ start, end, nameEnd: semicolon < 0 ? end : start + semicolon });
    start = end + 1;
  }
  return segments;
}

/** 1 for `.`, 2 for `..`, also when escaped, and 0 for any other segment. */
export function dotCount(segment: string): number {
  return segment.length <= 6 && /^(?:\.|%2e){1,2}$/i.test(segment) ? segment.replace(/%2e/gi, '.').length : 0;
}

const isNormalizedDrive = (segment: string | undefined): boolean => /^[a-z]:$/i.test(segment ?? '');

/** https://url.spec.whatwg.org/#shorten-a-urls-path */
function shorten(segments: string[], isFile: boolean): void {
  if (!(isFile && segments.length === 1 && isNormalizedDrive(segments[0]))) segments.pop();
}

/** The part of the base's path that `path` is appended to. */
function inheritedSegments(path: string, basePath: string, isFile: boolean): string[] {
  const segments = basePath.split('/').slice(1);
  const isAbsolute = path.startsWith('/');
  if (isFile && matchesAt(DRIVE_LETTER, path, isAbsolute ? 1 : 0)) return [];
  if (isAbsolute) return isFile && isNormalizedDrive(segments[0]) ? [segments[0]] : [];
  shorten(segments, isFile);
  return segments;
}

/** https://url.spec.whatwg.org/#path-state; `basePath` is given for a reference with no authority of its own. */
export function resolvePath(written: string, url: Layout, basePath: string | undefined): string {
  if (written === '') return basePath ?? (url.isSpecial ? '/' : '');
  const isFile = url.scheme === 'file';
  const path = url.isSpecial ? written.replaceAll('\\', '/') : written;
  const segments = basePath === undefined ? [] : inheritedSegments(path, basePath, isFile);
  const parts = percentEncode(path.replace(/^\//, ''), ENCODE_SETS.path).split('/');
  for (const [index, part] of parts.entries()) {
    const dots = dotCount(part);
    if (dots === 2) shorten(segments, isFile);
    if (dots === 0) segments.push(isFile && segments.length === 0 && /^[a-z]\|$/i.test(part) ? `${part[0]}:` : part);
    else if (index === parts.length - 1) segments.push('');
  }
  return `/${segments.join('/')}`;
}
