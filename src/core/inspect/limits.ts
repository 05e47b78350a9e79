export const INSPECT_LIMITS = {
  /** Objects inside objects in a JSON value. Dashboards that keep their state in a URL reach about ten. */
  jsonDepth: 32,
  /** Two texts that differ in more characters than this are different texts, and only their common ends are left unmarked. */
  markedDifferences: 16,
} as const;
