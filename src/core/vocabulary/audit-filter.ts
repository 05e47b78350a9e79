// Filters and sorts are plain JSON, so they can cross to a webview and back.

export const FACETS = [
  /** `internal`, `external`, `http`, `parameters`, `fragment`, `invalid`, `unreadable`, or a rule's id. */
  'group',
  /** Empty for a bare path. */
  'host',
  /** The registrable domain, or the host if it has none. */
  'domain',
  'scheme',
  /** `/blog`, `/blog/2024`, … `of` is the level to count, from 1. */
  'section',
  'depth',
  /** `.pdf`, or empty. */
  'fileType',
  'pageType',
  'route',
  /** The name of the file. */
  'source',
  /** A query key. */
  'parameter',
  'parameterClass',
  /** `of` is the key. */
  'parameterValue',
  /** The page of a URL that has parameters, without them. */
  'parameterPath',
  'page',
  /** `of` is the group's number, from 1, in the filter's search. */
  'capture',
] as const;

export type FacetName = (typeof FACETS)[number];

/**
 * A value's text, or a number that stands for a value that is secret or very long.
 * Numbers are only good for the audit that gave them, until its next `configure`: see `isPortable`.
 */
export type ValueReference = string | number;

export interface FacetReference {
  readonly facet: FacetName;
  readonly of?: ValueReference;
}

export type Condition = (
  | (FacetReference & { readonly value: ValueReference })
  /** Among the rows that the conditions before it leave: those whose page has several rows, or the first row of each page. */
  | { readonly facet: 'duplicates'; readonly value: 'repeated' | 'first' }
) & { readonly not?: boolean };

export const SEARCH_TARGETS = ['url', 'scheme', 'username', 'host', 'port', 'path', 'query', 'fragment'] as const;

/** Looks at the URL as written. A text also finds its percent-encoded form. */
export interface Search {
  readonly text: string;
  /** RE2 syntax: no backreferences or lookarounds. */
  readonly isRegex?: boolean;
  readonly matchCase?: boolean;
  readonly within?: (typeof SEARCH_TARGETS)[number];
}

/** A row must pass the search and every condition. */
export interface Filter {
  readonly conditions?: readonly Condition[];
  readonly search?: Search;
}

/** `findings` and `parameters` are how many a URL has. The facets sort by text, and whole numbers by size. */
export const SORT_KEYS = [
  'position',
  'url',
  'length',
  'findings',
  'parameters',
  'host',
  'depth',
  'section',
  'fileType',
  'pageType',
  'capture',
] as const;

/** Rows that tie stay in the order of the files. */
export interface Sort {
  readonly by: (typeof SORT_KEYS)[number];
  /** For `capture`, the group's number. */
  readonly of?: number;
  readonly descending?: boolean;
}

/** Whether it means the same after a new scan or `configure`. Drop it from the filter if not. */
export const isPortable = (condition: Condition): boolean =>
  typeof condition.value === 'string' && !(condition.facet === 'parameterValue' && typeof condition.of === 'number');

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isOneOf = (values: readonly unknown[], value: unknown): boolean => values.includes(value);
const isFlag = (value: unknown): boolean => value === undefined || typeof value === 'boolean';
const isReference = (value: unknown): boolean => typeof value === 'string' || (Number.isInteger(value) && Number(value) >= 0);

export const isFacetReference = (value: unknown): value is FacetReference =>
  isRecord(value) && isOneOf(FACETS, value.facet) && (value.of === undefined || isReference(value.of));

const isCondition = (value: unknown): boolean =>
  isRecord(value) &&
  isFlag(value.not) &&
  (value.facet === 'duplicates' ? isOneOf(['repeated', 'first'], value.value) : isReference(value.value) && isFacetReference(value));

const isSearch = (value: unknown): boolean =>
  isRecord(value) &&
  typeof value.text === 'string' &&
  isFlag(value.isRegex) &&
  isFlag(value.matchCase) &&
  isOneOf([undefined, ...SEARCH_TARGETS], value.within);

export const isFilter = (value: unknown): value is Filter =>
  isRecord(value) &&
  (value.search === undefined || isSearch(value.search)) &&
  (value.conditions === undefined || (Array.isArray(value.conditions) && value.conditions.every(isCondition)));

export const isSort = (value: unknown): value is Sort =>
  isRecord(value) && isOneOf(SORT_KEYS, value.by) && isFlag(value.descending) && (value.of === undefined || Number.isInteger(value.of));
