export const EXPORT_FORMATS = {
  list: { title: 'List, as written', extension: 'txt' },
  normalized: { title: 'List, normalized', extension: 'txt' },
  pages: { title: 'List, one URL per page', extension: 'txt' },
  csv: { title: 'CSV', extension: 'csv' },
  jsonl: { title: 'JSON Lines', extension: 'jsonl' },
  html: { title: 'HTML report', extension: 'html' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export const COMPARISON_FORMATS = ['list', 'csv', 'jsonl'] as const;
export type ComparisonFormat = (typeof COMPARISON_FORMATS)[number];

/** `both`: the exact URL is in A and in B. `respelled`: the other side has the page, but only written another way. */
export const OUTCOMES = ['both', 'respelled', 'onlyA', 'onlyB'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Near the start of every HTML report, so that an audit of its folder does not read it. */
export const REPORT_MARK = '<meta name="generator" content="URL Lens">';
