import type { Span } from '../text/span';
import { checkNetloc } from './netloc';

/** A part whose delimiter is not written is undefined; one with nothing after its delimiter is empty. */
export interface Parts<Part> {
  readonly scheme?: Part;
  readonly netloc?: Part;
  readonly path: Part;
  readonly query?: Part;
  readonly fragment?: Part;
}

/** What Python removes before it splits. */
export const IGNORED = /^[\0- ]+|[\t\n\r]/g;

const HEAD = '^(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?(?://([^/?#]*))?';
const WITH_FRAGMENT = new RegExp(`${HEAD}([^?#]*)(?:\\?([^#]*))?(?:#(.*))?`, 'ds');
const WITHOUT_FRAGMENT = new RegExp(`${HEAD}([^?]*)(?:\\?(.*))?`, 'ds');

/** The spans of the groups of `pattern`, which has the `d` flag and matches any text. */
export function groupSpans(pattern: RegExp, text: string): (Span | undefined)[] {
  const indices: readonly ([number, number] | undefined)[] = pattern.exec(text)?.indices ?? [];
  return indices.slice(1).map((group) => group && { start: group[0], end: group[1] });
}

/** `text` is without what is `IGNORED`. */
export function locateParts(text: string, allowFragments: boolean): Parts<Span> {
  const pattern = allowFragments ? WITH_FRAGMENT : WITHOUT_FRAGMENT;
  const [scheme, netloc, path = { start: 0, end: 0 }, query, fragment] = groupSpans(pattern, text);
  return { scheme, netloc, path, query, fragment };
}

export function splitParts(url: string, allowFragments: boolean): Parts<string> {
  const text = url.replace(IGNORED, '');
  const spans = locateParts(text, allowFragments);
  const read = (span: Span | undefined): string | undefined => span && text.slice(span.start, span.end);
  const netloc = read(spans.netloc);
  if (netloc) checkNetloc(netloc);
  const scheme = read(spans.scheme)?.toLowerCase();
  return { scheme, netloc, path: read(spans.path) ?? '', query: read(spans.query), fragment: read(spans.fragment) };
}

export function joinParts({ scheme, netloc, path, query, fragment }: Parts<string>): string {
  const hasNetloc = netloc !== undefined || path.startsWith('//');
  const rest = hasNetloc ? `//${netloc ?? ''}${path.replace(/^(?=[^/])/, '/')}` : path;
  return `${scheme ? `${scheme}:` : ''}${rest}${query === undefined ? '' : `?${query}`}${fragment === undefined ? '' : `#${fragment}`}`;
}
