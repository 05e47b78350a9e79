import type { LocatedUrl } from '../../document/located-url';
import { applyEdits } from '../../text/span';
import type { Audit } from '../audit';
import { isWellFormed } from '../../url/sameness';
import { depthOf, fileTypeOf, sectionOf } from '../path-shape';
import { brokenRules, placeOf } from '../rows';
import type { Selection } from '../selection';
import { hostOf, isInternal } from '../site';

/** With the safe fixes, unless its file or line is ignored. */
export function normalizedText({ facets }: Audit, row: number, located: LocatedUrl): string {
  const edits = facets.linter.safeEdits(located);
  return edits.length === 0 || facets.groups.isIgnored(row, located) ? located.url.input : applyEdits(located.url.input, edits);
}

/** The fields of a record, in order. An unreadable entry has only the first five. */
export const FIELDS = [
  'url',
  'file',
  'line',
  'column',
  'group',
  'valid',
  'scheme',
  'host',
  'port',
  'path',
  'query',
  'fragment',
  'section',
  'depth',
  'fileType',
  'parameters',
  'findings',
  'normalized',
] as const;

export type UrlRecord = Partial<Record<(typeof FIELDS)[number], string | number | boolean | readonly string[]>>;

function recordOf({ audit }: Selection, row: number, located: LocatedUrl | undefined): UrlRecord {
  const { line, column } = placeOf(audit, row);
  const file = audit.table.file(row).name;
  if (!located) return { url: audit.table.text(row), file, line, column, group: 'unreadable' };
  const { url } = located;
  const path = url.hasOpaquePath ? '' : url.pathname;
  return {
    url: url.input,
    file,
    line,
    column,
    group: isInternal(hostOf(url), audit.site, audit.options.includeSubdomains) ? 'internal' : 'external',
    valid: isWellFormed(url),
    scheme: url.scheme,
    host: url.hostname,
    port: url.port,
    path: url.input.slice(url.pathStart, url.pathEnd),
    query: url.input.slice(url.pathEnd + 1, url.queryEnd),
    fragment: url.input.slice(url.queryEnd + 1, url.end),
    section: path && sectionOf(path, 1),
    depth: depthOf(path),
    fileType: fileTypeOf(path),
    parameters: url.queryPairs.length,
    findings: brokenRules(audit, row, located).map(({ id }) => id),
    normalized: normalizedText(audit, row, located),
  };
}

/** Exact, with nothing masked. The path, query and fragment are as written. */
export function recordsOf(selection: Selection, rows: readonly number[], urls: readonly (LocatedUrl | undefined)[]): UrlRecord[] {
  selection.audit.facets.groups.fillGaps({
    rows: rows.filter((_, place) => urls[place]),
    urls: urls.filter((located) => located !== undefined),
  });
  return rows.map((row, place) => recordOf(selection, row, urls[place]));
}

/** One for each capture group, null where it took no part. */
export function capturesOf({ searcher, captures }: Selection, located: LocatedUrl | undefined): (string | null)[] {
  const captured = (located && searcher?.capturesOf(located.url)) ?? [];
  return captures.map((_, index) => captured.find(({ key }) => key === String(index + 1))?.value ?? null);
}
