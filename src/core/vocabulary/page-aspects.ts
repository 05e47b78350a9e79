/** What two URLs may differ in and still be one page, with its name for people. */
export const PAGE_ASPECTS = {
  case: 'letter case',
  trailingSlash: 'trailing slash',
  www: 'www.',
  fragment: 'fragment',
  scheme: 'scheme',
  tracking: 'tracking parameters',
  order: 'parameter order',
  index: 'index page',
  query: 'query',
  /** With the scheme and port: for a site that moved, or a log's bare paths against a sitemap. */
  host: 'host',
} as const;

export type PageAspect = keyof typeof PAGE_ASPECTS;

/** Why two spellings of one page are not the same text. */
export const DIFFERENCES = { ...PAGE_ASPECTS, normalization: 'normalization' } as const;
export type PageDifference = keyof typeof DIFFERENCES;

export const nameDifferences = (differences: readonly PageDifference[]): string => differences.map((name) => DIFFERENCES[name]).join(', ');
