// What a path says about a page. Each takes a URL's `pathname`. Empty segments count for nothing.
import { Char, codeAt } from '../../text/char';
import { indexOrEnd } from '../../text/sticky';

export function depthOf(path: string): number {
  let depth = 0;
  for (let index = 1; index < path.length; index++) {
    if (codeAt(path, index - 1) === Char.Slash && codeAt(path, index) !== Char.Slash) depth++;
  }
  return depth;
}

/** The path up to its `level`th segment. The home page is the section `/`. */
export function sectionAt(path: string, level: number): string | undefined {
  let end = 0;
  let slashes = 0;
  for (let found = 0; found < level; found++) {
    for (; end < path.length && codeAt(path, end) === Char.Slash; end++) slashes++;
    if (end === path.length) return level === 1 ? '/' : undefined;
    end = path.indexOf('/', end);
    if (end < 0) end = path.length;
  }
  return slashes > level ? path.slice(0, end).replace(/\/+/g, '/') : path.slice(0, end);
}

/** Such as `.pdf`. Empty for a name with no extension, which includes a version such as `v1.2`. */
export function fileTypeOf(path: string): string {
  const dot = path.lastIndexOf('.');
  if (dot < 0 || path.includes('/', dot)) return '';
  return /^\.(?:[a-z][a-z\d]{0,10}|7z|3gp)(?=;|$)/i.exec(path.slice(dot))?.[0].toLowerCase() ?? '';
}

const DATE = /^\d{4}-\d\d-\d\d$/;
/** A number, a UUID, a hash, or letters and digits mixed as no word is. */
const ID = /^(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)[\da-f]{7,}|(?=[a-z]*\d+[a-z]+\d)[a-z\d]{10,})$/i;
const SLUG = /^[^-]+-[^-]+-[^-]/;
const NUMBER_IN_NAME = /\d{3,}|(?<=[-_])\d+$/g;

function routeOfSegment(segment: string, mayBeSlug: boolean): string {
  if (!/[\d;-]/.test(segment)) return segment;
  if (segment.includes(';')) return `${routeOfSegment(segment.slice(0, segment.indexOf(';')), mayBeSlug)};{params}`;
  const extension = fileTypeOf(segment);
  const name = segment.slice(0, segment.length - extension.length);
  const variable = DATE.test(name) ? '{date}' : ID.test(name) ? '{id}' : mayBeSlug && SLUG.test(name) ? '{slug}' : undefined;
  return (variable ?? (name.includes('%') ? name : name.replace(NUMBER_IN_NAME, '{id}'))) + extension;
}

/** Such as `/users/{id}` or `/blog/{slug}.html`. A hyphenated name at the top, such as `/how-it-works`, is a page of its own. */
export function routeOf(path: string): string {
  let route = '';
  for (let start = 0; start < path.length;) {
    const end = indexOrEnd(path, '/', start);
    if (end > start) route += `/${routeOfSegment(path.slice(start, end), route !== '' && end >= path.length - 1)}`;
    start = end + 1;
  }
  return route || '/';
}
