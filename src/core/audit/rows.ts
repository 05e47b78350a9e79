import type { LocatedUrl } from '../document/located-url';
import { RULES } from '../rules';
import type { Level } from '../vocabulary/levels';
import type { Span } from '../text/span';
import { percentDecode } from '../url/percent';
import type { Audit } from './audit';
import { maskedUrl, shorten, shownText, maskedTextOf } from './masking';
import { isWellFormed } from '../url/sameness';
import { depthOf, fileTypeOf, sectionOf } from './path-shape';
import type { Selection } from './selection';
import { hostOf, isInternal } from './site';

/** The span is in the source's text. */
export interface Place extends Span {
  /** An index into `Audit.sources`. */
  readonly source: number;
  /** From 1, as is the column, which counts UTF-16 units. */
  readonly line: number;
  readonly column: number;
}

export interface BrokenRule {
  readonly id: string;
  readonly title: string;
  readonly level: Level;
}

/** Its texts are masked and shortened, and keep their control characters: pass them through `visible`. */
export interface Row extends Place {
  /** Names the row for as long as the audit lives. */
  readonly row: number;
  readonly text: string;
  /** Unset for an unreadable entry. */
  readonly url?: {
    readonly isInternal: boolean;
    readonly valid: boolean;
    readonly host: string;
    readonly section: string;
    readonly depth: number;
    readonly fileType: string;
    readonly parameters: number;
    /** Loudest first. */
    readonly findings: BrokenRule[];
    /** One for each of `Selection.captures`, null where the group took no part. */
    readonly captures: (string | null)[];
  };
}

export function placeOf({ table }: Audit, row: number): Place {
  const { index, lines } = table.file(row);
  const start = table.start(row);
  const line = lines.indexOf(start);
  return { source: index, line: line + 1, column: start - lines.startOf(line) + 1, start, end: table.end(row) };
}

/** For `describeUrl`. Undefined for an unreadable entry, or a number that is no row. */
export const locate = ({ table }: Audit, row: number): LocatedUrl | undefined =>
  Number.isInteger(row) && row >= 0 && row < table.size ? table.located(row) : undefined;

export function brokenRules({ facets }: Audit, row: number, located: LocatedUrl): BrokenRule[] {
  if (facets.groups.lacks(row)) facets.groups.fill({ rows: [row], urls: [located] });
  return facets.groups
    .rulesAt(row)
    .map((index) => ({ id: RULES[index].id, title: RULES[index].title, level: facets.linter.levelOf(RULES[index]) }));
}

function rowOf({ audit, searcher, captures }: Selection, row: number): Row {
  const entry = { ...placeOf(audit, row), row };
  const located = audit.table.located(row);
  if (!located) return { ...entry, text: shownText(audit.table, row) };
  const { url } = located;
  const maskedText = maskedTextOf(url);
  const masked = maskedUrl(url, maskedText);
  const path = masked.hasOpaquePath ? '' : masked.pathname;
  const shownCaptures = new Map(searcher?.capturesOf(url).map((capture) => [capture.key, shorten(maskedText.text(capture))]));
  return {
    ...entry,
    text: shorten(masked.input),
    url: {
      isInternal: isInternal(hostOf(url), audit.site, audit.options.includeSubdomains),
      valid: isWellFormed(url),
      host: shorten(hostOf(masked)),
      section: path && shorten(percentDecode(sectionOf(path, 1) ?? '')),
      depth: depthOf(path),
      fileType: fileTypeOf(path),
      parameters: url.queryPairs.length,
      findings: brokenRules(audit, row, located),
      captures: captures.map((_, index) => shownCaptures.get(String(index + 1)) ?? null),
    },
  };
}

/** A screenful, in the selection's order. */
export const readRows = (selection: Selection, offset: number, count: number): Row[] =>
  Array.from(selection.order.subarray(offset, offset + count), (row) => rowOf(selection, row));
