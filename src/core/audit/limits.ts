/** The audit's caps, with their reasons. docs/command-line.md lists those that a user can meet. */
export const AUDIT_LIMITS = {
  /** Of one file, also after gunzip. V8's longest string is a little over this. */
  fileBytes: 500 * 2 ** 20,
  /** Of all the files in one audit, which stay in memory. */
  totalCharacters: 2 ** 30,
  /** About a gigabyte of columns. */
  rows: 10_000_000,
  /** Characters of a search. */
  searchLength: 1000,
  /** Instructions of a compiled pattern. Matching takes at most instructions × characters steps. */
  patternSize: 2000,
  /** Such steps for one URL, which is a tenth of a second at worst. A longer URL is reported as not searched. */
  patternSteps: 2_000_000,
  /** Spellings shown for one page. The cluster's condition gives them all. */
  clusterSpellings: 10,
  /** The most common values shown beside a parameter. */
  topValues: 5,
} as const;

/** Bad input or a limit, with a message for the user that names the cause and the way out. */
export class AuditError extends Error {}
